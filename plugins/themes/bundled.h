/* What the bundled theme plugins share. */
#ifndef PLUGINS_THEMES_BUNDLED_H
#define PLUGINS_THEMES_BUNDLED_H

#include <fiveline/plugin.h>

#include "engine/base/path.h"

/* Hands over one of the game's own files. */
static inline void give_asset(const FivelineHost *host, const FivelineThemeSink *sink,
                              const char *name, const char *file)
{
    sink->file(sink, name, path_join(host->assets_folder, file).text);
}

/* The entry of a plugin that holds one theme. */
#define BUNDLED_THEME_ENTRY(theme)                                                                 \
    const FivelinePlugin *fiveline_plugin_entry(void)                                              \
    {                                                                                              \
        static const FivelineTheme *const THEMES[] = {&(theme)};                                   \
        static const FivelinePlugin PLUGIN = {.struct_size = sizeof PLUGIN,                        \
                                              .abi_version = FIVELINE_ABI_VERSION,                 \
                                              .theme_count = 1,                                    \
                                              .themes = THEMES};                                   \
        return &PLUGIN;                                                                            \
    }

#endif
