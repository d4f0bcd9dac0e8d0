#include "game/toolkit/style.h"

#include "engine/theme/color.h"

/* WCAG's least contrast for the edge of something that carries meaning. */
#define EDGE_CONTRAST 3.0

static Style surface(Rgba fill, Rgba text, Rgba border)
{
    return (Style){fill, border, text, rgba_mix(fill | 0xFF, text, 0.8F), 1};
}

static Style message(Rgba fill, Rgba text)
{
    return surface(fill, text, rgba_fade(text, 0.35F));
}

/* A black bar would vanish in a dark window, and a white one in a light window, without a rim. */
static Style side(const Look *look, Ink fill, Ink text)
{
    Style style = surface(look->inks[fill], look->inks[text], look->inks[INK_OUTLINE]);
    if (color_contrast(style.fill, look->inks[INK_BACKGROUND]) < EDGE_CONTRAST) {
        style.border = rgba_mix(style.fill, style.text, 0.72F);
        style.border_width = 2;
    }
    return style;
}

Styles styles_of(const Look *look)
{
    const Rgba *ink = look->inks;
    Rgba text = ink[INK_TEXT];
    Rgba dim = ink[INK_TEXT_DIM];
    Rgba outline = ink[INK_OUTLINE];
    Rgba clear = rgba_fade(text, 0);
    Rgba faint = rgba_mix(ink[INK_PANEL], text, 0.4F);
    /* Black that is strong enough to show on a dark window would be soot on a light one. */
    bool light = color_contrast(ink[INK_BACKGROUND], 0x000000FF) >
                 color_contrast(ink[INK_BACKGROUND], 0xFFFFFFFF);
    return (Styles){
        .roles =
            {
                [STYLE_BUTTON] = {ink[INK_BUTTON], outline, text, dim, 1},
                [STYLE_PRIMARY] = surface(ink[INK_ACCENT], ink[INK_ON_ACCENT], outline),
                [STYLE_QUIET] = {clear, clear, dim, dim, 0},
                [STYLE_SELECTED] = {rgba_mix(ink[INK_BUTTON], light ? ink[INK_ACCENT] : text,
                                             light ? 0.14F : 0.1F),
                                    outline, text, dim, 1},
                [STYLE_LINK] = {clear, clear, ink[INK_ACCENT], dim, 0},
                [STYLE_DISABLED] = {rgba_mix(ink[INK_PANEL], ink[INK_BUTTON], 0.3F),
                                    rgba_fade(outline, 0.35F), faint, faint, 1},
                [STYLE_WINDOW] = {ink[INK_BACKGROUND] | 0xFF, clear, text, dim, 0},
                [STYLE_PANEL] = {ink[INK_PANEL], outline, text, dim, 1},
                [STYLE_CARD] = {ink[INK_PANEL], ink[INK_ACCENT], text, dim, 1.4F},
                [STYLE_POPUP] = {ink[INK_PANEL] | 0xFF, rgba_fade(text, 0.3F), text, dim, 1},
                [STYLE_FIELD] = {ink[INK_BACKGROUND], rgba_fade(dim, 0.6F), text, dim, 1},
                [STYLE_INFO] = message(ink[INK_BUTTON] | 0xFF, text),
                [STYLE_THREAT] = message(ink[INK_NOTE], ink[INK_ON_NOTE]),
                [STYLE_ERROR] = message(ink[INK_ERROR] | 0xFF, ink[INK_ON_ERROR]),
                [STYLE_GOOD] = message(0x5CC48AFF, 0x10231AFF),
                [STYLE_DOUBTFUL] = message(0xEDD382FF, 0x10231AFF),
                [STYLE_BLACK] = side(look, INK_BLACK_BAR, INK_ON_BLACK),
                [STYLE_WHITE] = side(look, INK_WHITE_BAR, INK_ON_WHITE),
            },
        .accent = ink[INK_ACCENT],
        .track = rgba_fade(dim, light ? 0.45F : 0.35F),
        .knob = light ? ink[INK_PANEL] | 0xFF : text,
        .selection = rgba_fade(ink[INK_ACCENT], 0.35F),
        .scrim = light ? (text & ~0xFFU) | 0x70 : 0x000000A8,
        .shadow = light ? (text & ~0xFFU) | 0x38 : 0x00000078,
        .highlight = 0xFFFFFFFF,
        .radius = look->measures[MEASURE_CORNER_RADIUS],
    };
}
