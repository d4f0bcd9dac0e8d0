/* A dark theme: full moons and eclipses under an aurora. */
#include "plugins/themes/bundled.h"

static void describe_interface(const FivelineThemeSink *sink)
{
    sink->color(sink, "interface.background", 0x0a0d1aff);
    sink->color(sink, "interface.panel", 0x151a30ff);
    sink->color(sink, "interface.button", 0x212847ff);
    sink->color(sink, "interface.outline", 0x8fa4ff1c);
    sink->color(sink, "interface.text", 0xe6ebffff);
    sink->color(sink, "interface.text_dim", 0x9aa5ceff);
    sink->color(sink, "interface.accent", 0x6fe3d4ff);
    sink->color(sink, "interface.on_accent", 0x05211fff);
    sink->color(sink, "interface.note", 0x37301fff);
    sink->color(sink, "interface.on_note", 0xffd98aff);
    sink->color(sink, "interface.error", 0x671a38ff);
    sink->color(sink, "interface.on_error", 0xffe0ecff);
    sink->color(sink, "interface.black_bar", 0x020309ff);
    sink->color(sink, "interface.on_black", 0xe6ebffff);
    sink->color(sink, "interface.white_bar", 0xdde3f8ff);
    sink->color(sink, "interface.on_white", 0x11162bff);
    sink->number(sink, "interface.corner_radius", 16);
}

static int32_t describe(const FivelineHost *host, const FivelineThemeSink *sink)
{
    give_asset(host, sink, "board.sprite", "night/board.png");
    give_asset(host, sink, "stones.black", "night/black.svg");
    give_asset(host, sink, "stones.white", "night/white-1.svg");
    give_asset(host, sink, "stones.white", "night/white-2.svg");
    give_asset(host, sink, "stones.white", "night/white-3.svg");
    give_asset(host, sink, "stones.shadow", "night/shadow.svg");
    sink->number(sink, "stones.scale", 0.9);
    sink->number(sink, "grid.width", 0.022);
    sink->number(sink, "sweep.width", 0.13);
    sink->color(sink, "board.color", 0x505e9aff);
    sink->color(sink, "board.coordinates", 0xf0f3ffff);
    sink->color(sink, "grid.color", 0xb4bfe8ff);
    sink->color(sink, "markers.threat_color", 0xffa8c4ff);
    sink->color(sink, "markers.cursor_color", 0xffd98aff);
    sink->color(sink, "sweep.color", 0x2fe6c4ff);
    describe_interface(sink);
    return FIVELINE_OK;
}

static const FivelineTheme THEME = {
    .struct_size = sizeof THEME,
    .rank = 200,
    .id = "night",
    .name = N_("Night"),
    .description = N_("Full moons and eclipses under an aurora, for a dark room."),
    .describe = describe,
};

BUNDLED_THEME_ENTRY(THEME)
