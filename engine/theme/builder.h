/* Turns what a theme says to a FivelineThemeSink into a checked Look, laid over the default. */
#ifndef ENGINE_THEME_BUILDER_H
#define ENGINE_THEME_BUILDER_H

#include <fiveline/plugin.h>

#include "engine/base/problem.h"
#include "engine/theme/keys.h"

/* Only `sink` is for the caller. It points back at the builder, so do not move one. */
typedef struct {
    FivelineThemeSink sink;
    Look look;
    bool asset_given[ASSET_COUNT];
    bool board_color_given;
    bool filling; /* the theme has had its say */
    bool failed;
    Problem problem; /* the first one */
    Problem unknown; /* the first name that was passed over, for `check` */
} LookBuilder;

/* The sink checks every name, value and file header, so it may be fed from a child's pipe. */
void look_builder_start(LookBuilder *builder);

/* Ends every started builder. `status` is what describe returned. What the theme left out is read
 * from `assets_folder`. On success the caller frees `look`; on failure it is untouched. */
bool look_builder_finish(LookBuilder *builder, int32_t status, const char *assets_folder,
                         Look *look, Problem *problem);

#endif
