/* What the bundled theme plugins share. */
#ifndef PLUGINS_THEMES_BUNDLED_H
#define PLUGINS_THEMES_BUNDLED_H

#include <fiveline/plugin.h>
#include <glib.h>

#include "engine/base/i18n.h"

/* Hands over one of the game's own files. */
static inline void give_asset(const FivelineHost *host, const FivelineThemeSink *sink,
                              const char *name, const char *file)
{
    g_autofree char *path = g_build_filename(host->assets_folder, file, NULL);
    sink->file(sink, name, path);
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
