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
            },
        .sweep_style = SWEEP_GLOW,
    };
}

void look_clear_asset(Look *look, Asset asset)
{
    AssetSet *set = &look->assets[asset];
    for (int i = 0; i < set->count; i++)
        g_free(set->variants[i].bytes);
    *set = (AssetSet){0};
}

void look_free(Look *look)
{
    for (int asset = 0; asset < ASSET_COUNT; asset++)
        look_clear_asset(look, (Asset)asset);
}
