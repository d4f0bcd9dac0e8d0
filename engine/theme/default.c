#include "engine/theme/default.h"

#include <glib.h>

#include "engine/theme/keys.h"

static const char *const FILES[ASSET_COUNT][ASSET_VARIANTS_MAX + 1] = {
    [ASSET_BOARD] = {"wood/board.png"},
    [ASSET_BLACK] = {"wood/black-1.svg", "wood/black-2.svg", "wood/black-3.svg"},
    [ASSET_WHITE] = {"wood/white-1.svg", "wood/white-2.svg", "wood/white-3.svg",
                     "wood/white-4.svg"},
    [ASSET_SHADOW] = {"wood/shadow.svg"},
    [ASSET_STONE_SOUND] = {"sounds/stone.wav"},
    [ASSET_WIN_SOUND] = {"sounds/win.wav"},
    [ASSET_DRAW_SOUND] = {"sounds/draw.wav"},
};

void default_theme_give(Asset asset, const char *assets_folder, const FivelineThemeSink *sink)
{
    const char *name = theme_key_for(KEY_FILE, (int)asset)->name;
    for (const char *const *file = FILES[asset]; *file; file++) {
        g_autofree char *path = g_build_filename(assets_folder, *file, NULL);
        sink->file(sink, name, path);
    }
}
