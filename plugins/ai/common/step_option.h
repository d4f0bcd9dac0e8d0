/* The option by which a bundled level plays the steps of the ladder that bear its name. */
#ifndef PLUGINS_AI_COMMON_STEP_OPTION_H
#define PLUGINS_AI_COMMON_STEP_OPTION_H

#include "engine/base/i18n.h"

#include <fiveline/plugin.h>

#define STEP_OPTION(lowest, highest, usual)                                                        \
    {                                                                                              \
        .struct_size = sizeof(FivelineOption), .type = FIVELINE_OPTION_NUMBER, .id = "step",       \
        .name = N_("Ladder step"), .default_value = (usual), .min = (lowest), .max = (highest)     \
    }

#endif
