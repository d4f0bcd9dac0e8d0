/* The default theme's files. Its colours and measures are look_init's. */
#ifndef ENGINE_THEME_DEFAULT_H
#define ENGINE_THEME_DEFAULT_H

#include <fiveline/plugin.h>

#include "engine/theme/look.h"

/* Hands the sink every variant of the asset, if the default has any. */
void default_theme_give(Asset asset, const char *assets_folder, const FivelineThemeSink *sink);

#endif
