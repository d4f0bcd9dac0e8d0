/* A high-contrast theme: flat colours, thick lines, and an outline around everything. */
#include "plugins/themes/bundled.h"

static void describe_interface(const FivelineThemeSink *sink)
{
    sink->color(sink, "interface.background", 0x000000ff);
    sink->color(sink, "interface.panel", 0x000000ff);
    sink->color(sink, "interface.button", 0x1c1c1cff);
    sink->color(sink, "interface.outline", 0xffffffff);
    sink->color(sink, "interface.text", 0xffffffff);
    sink->color(sink, "interface.text_dim", 0xdcdcdcff);
    sink->color(sink, "interface.accent", 0xffe600ff);
    sink->color(sink, "interface.on_accent", 0x000000ff);
    sink->color(sink, "interface.note", 0xffb454ff);
    sink->color(sink, "interface.on_note", 0x000000ff);
    sink->color(sink, "interface.error", 0x8f0000ff);
    sink->color(sink, "interface.on_error", 0xffffffff);
    sink->color(sink, "interface.black_bar", 0x000000ff);
    sink->color(sink, "interface.on_black", 0xffffffff);
    sink->color(sink, "interface.white_bar", 0xffffffff);
    sink->color(sink, "interface.on_white", 0x000000ff);
    sink->number(sink, "interface.corner_radius", 4);
}

static int32_t describe(const FivelineHost *host, const FivelineThemeSink *sink)
{
    give_asset(host, sink, "stones.black", "contrast/black.svg");
    give_asset(host, sink, "stones.white", "contrast/white.svg");
    give_asset(host, sink, "markers.last", "contrast/last.svg");
    give_asset(host, sink, "markers.threat", "contrast/threat.svg");
    sink->text(sink, "stones.shadow", "none");
    sink->number(sink, "stones.scale", 0.94);
    sink->number(sink, "grid.width", 0.045);
    sink->text(sink, "sweep.style", "solid");
    sink->number(sink, "sweep.width", 0.24);
    sink->color(sink, "board.color", 0xbcd6f0ff);
    sink->color(sink, "board.coordinates", 0x000000ff);
    sink->color(sink, "grid.color", 0x000000ff);
    sink->color(sink, "markers.threat_color", 0xc40000ff);
    sink->color(sink, "markers.cursor_color", 0x0020c0ff);
    sink->color(sink, "sweep.color", 0xe0007aff);
    describe_interface(sink);
    return FIVELINE_OK;
}

static const FivelineTheme THEME = {
    .struct_size = sizeof THEME,
    .rank = 300,
    .id = "contrast",
    .name = N_("High contrast"),
    .description = N_("Flat colours, thick lines and outlines."),
    .describe = describe,
};

BUNDLED_THEME_ENTRY(THEME)
