/* A theme with a fault that the plugin host itself words. */
#include <fiveline/plugin.h>

static int32_t describe(const FivelineHost *host, const FivelineThemeSink *sink)
{
    (void)host;
    sink->data(sink, "board.sprite", "", UINT64_MAX);
    return FIVELINE_OK;
}

const FivelinePlugin *fiveline_plugin_entry(void)
{
    static const FivelineTheme THEME = {
        .struct_size = sizeof THEME, .id = "oversize", .name = "Oversize", .describe = describe};
    static const FivelineTheme *const THEMES[] = {&THEME};
    static const FivelinePlugin PLUGIN = {.struct_size = sizeof PLUGIN,
                                          .abi_version = FIVELINE_ABI_VERSION,
                                          .theme_count = 1,
                                          .themes = THEMES};
    return &PLUGIN;
}
