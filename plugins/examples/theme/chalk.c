/* A compiled theme. It draws its stones as SVG text, so the library is all there is to install. */
#include <fiveline/plugin.h>

#include <stdio.h>

/* A ring of chalk, with its gap at the given angle. */
static void give_stone(const FivelineThemeSink *sink, const char *name, const char *fill, int angle)
{
    char svg[512];
    int size = snprintf(svg, sizeof svg,
                        "<svg viewBox='0 0 100 100' width='100' height='100'>"
                        "<circle cx='50' cy='50' r='45' fill='%s'/>"
                        "<path d='M50 5A45 45 0 1 0 66 8' fill='none' stroke='#f4f4ec' "
                        "stroke-width='6' stroke-linecap='round' transform='rotate(%d 50 50)'/>"
                        "</svg>",
                        fill, angle);
    sink->data(sink, name, svg, (uint64_t)size);
}

/* The names are those of theme.cfg. Whatever is left out comes from the default theme. */
static int32_t describe(const FivelineHost *host, const FivelineThemeSink *sink)
{
    (void)host; /* host->plugin_folder is where to look for files to give to sink->file */
    sink->color(sink, "board.color", 0x2f4f43ff);
    sink->color(sink, "board.coordinates", 0xdfe8e0ff);
    sink->color(sink, "grid.color", 0x9db5a8ff);
    sink->color(sink, "markers.threat_color", 0xff8f80ff);
    sink->color(sink, "markers.cursor_color", 0xffe27aff);
    sink->number(sink, "stones.scale", 0.9);
    sink->text(sink, "stones.shadow", "none");
    sink->text(sink, "sweep.style", "dashed");
    /* Giving a stone again adds a variant. */
    for (int angle = 0; angle < 360; angle += 90) {
        give_stone(sink, "stones.black", "#0e1512", angle);
        give_stone(sink, "stones.white", "#e4e6dc", angle);
    }
    return FIVELINE_OK;
}

static const FivelineTheme CHALK = {
    .struct_size = sizeof CHALK,
    .rank = 500,
    .id = "chalk",
    .name = "Chalk",
    .description = "Chalk rings on a school board.",
    .describe = describe,
};

const FivelinePlugin *fiveline_plugin_entry(void)
{
    static const FivelineTheme *const THEMES[] = {&CHALK};
    static const FivelinePlugin PLUGIN = {
        .struct_size = sizeof PLUGIN,
        .abi_version = FIVELINE_ABI_VERSION,
        .theme_count = 1,
        .themes = THEMES,
    };
    return &PLUGIN;
}
