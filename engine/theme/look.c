#include "engine/theme/look.h"

#include <glib.h>

/* These are Wood's, the default theme. */
void look_init(Look *look)
{
    *look = (Look){
        .inks =
            {
                [INK_BACKGROUND] = 0x15181cff,  [INK_PANEL] = 0x22262dff,
                [INK_BUTTON] = 0x2c313aff,      [INK_OUTLINE] = 0x00000000,
                [INK_TEXT] = 0xf1ede4ff,        [INK_TEXT_DIM] = 0xa0a7b2ff,
                [INK_ACCENT] = 0xf0b040ff,      [INK_ON_ACCENT] = 0x1d1505ff,
                [INK_NOTE] = 0x3f3116ff,        [INK_ON_NOTE] = 0xffd27dff,
                [INK_BLACK_BAR] = 0x040506ff,   [INK_ON_BLACK] = 0xf1ede4ff,
                [INK_WHITE_BAR] = 0xf1ede4ff,   [INK_ON_WHITE] = 0x15181cff,
                [INK_BOARD] = 0xdfb36cff,       [INK_GRID] = 0x4f3514ff,
                [INK_COORDINATES] = 0x553914ff, [INK_THREAT] = 0xb82814ff,
                [INK_CURSOR] = 0x14509cff,      [INK_SWEEP] = 0xffc247ff,
                [INK_ERROR] = 0x6e1d17ff,       [INK_ON_ERROR] = 0xffe4deff,
            },
        .measures =
            {
                [MEASURE_GRID_WIDTH] = 0.028F,
                [MEASURE_STONE_SCALE] = 0.96F,
                [MEASURE_SWEEP_WIDTH] = 0.16F,
                [MEASURE_SWEEP_MS] = 450,
                [MEASURE_CORNER_RADIUS] = 12,
                [MEASURE_LANDING_MS] = 110,
                [MEASURE_TEXT_SCALE] = 1,
            },
    };
    for (int margin = MEASURE_MARGINS; margin < MEASURE_COUNT; margin++)
        look->measures[margin] = -1;
}

void look_clear_asset(Look *look, Asset asset)
{
    AssetSet *set = &look->assets[asset];
    for (int i = 0; i < set->count; i++)
        g_free(set->variants[i].bytes);
    g_free(set->variants);
    *set = (AssetSet){0};
}

void look_add_warning(Look *look, const char *text)
{
    if (look->warnings && g_strv_contains((const char *const *)look->warnings, text))
        return;
    guint count = look->warnings ? g_strv_length(look->warnings) : 0;
    look->warnings = g_renew(char *, look->warnings, count + 2);
    look->warnings[count] = g_strdup(text);
    look->warnings[count + 1] = NULL;
}

void look_free(Look *look)
{
    for (int asset = 0; asset < ASSET_COUNT; asset++)
        look_clear_asset(look, (Asset)asset);
    g_clear_pointer(&look->warnings, g_strfreev);
}

static bool shows(Rgba color)
{
    return (color & 0xff) != 0;
}

Rgba look_number_ink(const Look *look, bool black)
{
    Rgba own = look->inks[black ? INK_BLACK_NUMBER : INK_WHITE_NUMBER];
    if (shows(own))
        return own;
    if (look->choices[CHOICE_PLACEMENT] == PLACEMENT_SQUARES)
        return look->inks[INK_COORDINATES] | 0xff;
    return look->inks[black ? INK_ON_BLACK : INK_ON_WHITE];
}

/* A mark in a square is mostly strokes, which a number cannot be read against. */
Rgba look_number_backing(const Look *look)
{
    bool by_default = look->choices[CHOICE_PLACEMENT] == PLACEMENT_SQUARES &&
                      !shows(look->inks[INK_NUMBER_BACKING]) &&
                      !shows(look->inks[INK_BLACK_NUMBER]) && !shows(look->inks[INK_WHITE_NUMBER]);
    return by_default ? (look->inks[INK_BOARD] & ~0xffU) | 0xcc : look->inks[INK_NUMBER_BACKING];
}

bool look_has_grid(const Look *look)
{
    return look->choices[CHOICE_GRID] != GRID_NONE && shows(look->inks[INK_GRID]);
}
