#include "engine/theme/keys.h"

#include <string.h>

/* A released name keeps its meaning for ever. */
const ThemeKey THEME_KEYS[] = {
    {"board.color", KEY_COLOR, .slot = INK_BOARD},
    {"board.sprite", KEY_FILE, ASSET_BOARD, .media = MEDIA_BOARD},
    {"board.coordinates", KEY_COLOR, .slot = INK_COORDINATES},
    {"grid.color", KEY_COLOR, .slot = INK_GRID},
    {"grid.width", KEY_NUMBER, MEASURE_GRID_WIDTH, .min = 0.01, .max = 0.2},
    {"stones.black", KEY_FILE, ASSET_BLACK, .media = MEDIA_SPRITE, .stone = true},
    {"stones.white", KEY_FILE, ASSET_WHITE, .media = MEDIA_SPRITE, .stone = true},
    {"stones.shadow", KEY_FILE, ASSET_SHADOW, .media = MEDIA_SPRITE},
    {"stones.scale", KEY_NUMBER, MEASURE_STONE_SCALE, .min = 0.5, .max = 1.2},
    {"markers.last", KEY_FILE, ASSET_LAST_MARKER, .media = MEDIA_SPRITE},
    {"markers.threat", KEY_FILE, ASSET_THREAT_MARKER, .media = MEDIA_SPRITE},
    {"markers.threat_color", KEY_COLOR, .slot = INK_THREAT},
    {"markers.cursor_color", KEY_COLOR, .slot = INK_CURSOR},
    {"sweep.color", KEY_COLOR, .slot = INK_SWEEP},
    {"sweep.style", KEY_SWEEP_STYLE, .slot = 0},
    {"sweep.width", KEY_NUMBER, MEASURE_SWEEP_WIDTH, .min = 0.02, .max = 1},
    {"sweep.duration_ms", KEY_NUMBER, MEASURE_SWEEP_MS, .min = 50, .max = 3000},
    {"interface.background", KEY_COLOR, .slot = INK_BACKGROUND},
    {"interface.panel", KEY_COLOR, .slot = INK_PANEL},
    {"interface.button", KEY_COLOR, .slot = INK_BUTTON},
    {"interface.outline", KEY_COLOR, .slot = INK_OUTLINE},
    {"interface.text", KEY_COLOR, .slot = INK_TEXT},
    {"interface.text_dim", KEY_COLOR, .slot = INK_TEXT_DIM},
    {"interface.accent", KEY_COLOR, .slot = INK_ACCENT},
    {"interface.on_accent", KEY_COLOR, .slot = INK_ON_ACCENT},
    {"interface.note", KEY_COLOR, .slot = INK_NOTE},
    {"interface.on_note", KEY_COLOR, .slot = INK_ON_NOTE},
    {"interface.error", KEY_COLOR, .slot = INK_ERROR},
    {"interface.on_error", KEY_COLOR, .slot = INK_ON_ERROR},
    {"interface.black_bar", KEY_COLOR, .slot = INK_BLACK_BAR},
    {"interface.on_black", KEY_COLOR, .slot = INK_ON_BLACK},
    {"interface.white_bar", KEY_COLOR, .slot = INK_WHITE_BAR},
    {"interface.on_white", KEY_COLOR, .slot = INK_ON_WHITE},
    {"interface.corner_radius", KEY_NUMBER, MEASURE_CORNER_RADIUS, .min = 0, .max = 22},
    {"interface.font", KEY_FILE, ASSET_FONT, .media = MEDIA_FONT},
    {"sounds.stone", KEY_FILE, ASSET_STONE_SOUND, .media = MEDIA_SOUND},
    {"sounds.win", KEY_FILE, ASSET_WIN_SOUND, .media = MEDIA_SOUND},
    {"sounds.draw", KEY_FILE, ASSET_DRAW_SOUND, .media = MEDIA_SOUND},
    {0},
};

const ThemeKey *theme_key_named(const char *name)
{
    for (const ThemeKey *key = THEME_KEYS; key->name; key++)
        if (strcmp(key->name, name) == 0)
            return key;
    return NULL;
}

const ThemeKey *theme_key_for(ThemeKeyKind kind, int slot)
{
    for (const ThemeKey *key = THEME_KEYS; key->name; key++)
        if (key->kind == kind && key->slot == slot)
            return key;
    return NULL;
}
