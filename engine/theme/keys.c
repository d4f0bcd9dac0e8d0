#include "engine/theme/keys.h"

#include <string.h>

static const char *const SWEEPS[] = {"glow", "solid", "dashed", NULL};
static const char *const PLACEMENTS[] = {"crossings", "squares", NULL};
static const char *const GRIDS[] = {"stars", "lines", "ruled", "none", NULL};
static const char *const LANDINGS[] = {"fade", "drop", "wipe", "none", NULL};

/* clang-format off */
#define MARGIN_KEYS(group, first) \
    {group ".margin", KEY_NUMBER, (first) + MARGIN_ALL, .max = 0.3}, \
    {group ".margin_left", KEY_NUMBER, (first) + MARGIN_LEFT, .max = 0.3}, \
    {group ".margin_top", KEY_NUMBER, (first) + MARGIN_TOP, .max = 0.3}, \
    {group ".margin_right", KEY_NUMBER, (first) + MARGIN_RIGHT, .max = 0.3}

#define SIZE_KEYS(n) \
    {"board.size_" #n ".sprite", KEY_FILE, ASSET_BOARD_OF_SIZE(n), .media = MEDIA_BOARD}, \
    MARGIN_KEYS("board.size_" #n, MEASURE_MARGINS_OF_SIZE(n))
/* clang-format on */

/* A released name keeps its meaning for ever. */
const ThemeKey THEME_KEYS[] = {
    {"board.color", KEY_COLOR, .slot = INK_BOARD},
    {"board.sprite", KEY_FILE, ASSET_BOARD, .media = MEDIA_BOARD},
    {"board.coordinates", KEY_COLOR, .slot = INK_COORDINATES},
    {"board.placement", KEY_CHOICE, CHOICE_PLACEMENT, .choices = PLACEMENTS},
    MARGIN_KEYS("board", MEASURE_MARGINS),
    SIZE_KEYS(9),
    SIZE_KEYS(10),
    SIZE_KEYS(11),
    SIZE_KEYS(12),
    SIZE_KEYS(13),
    SIZE_KEYS(14),
    SIZE_KEYS(15),
    SIZE_KEYS(16),
    SIZE_KEYS(17),
    SIZE_KEYS(18),
    SIZE_KEYS(19),
    SIZE_KEYS(20),
    SIZE_KEYS(21),
    SIZE_KEYS(22),
    {"grid.style", KEY_CHOICE, CHOICE_GRID, .choices = GRIDS},
    {"grid.color", KEY_COLOR, .slot = INK_GRID},
    {"grid.width", KEY_NUMBER, MEASURE_GRID_WIDTH, .min = 0.01, .max = 0.2},
    {"stones.black", KEY_FILE, ASSET_BLACK, .media = MEDIA_SPRITE, ASSET_VARIANTS_MAX,
     .stone = true},
    {"stones.white", KEY_FILE, ASSET_WHITE, .media = MEDIA_SPRITE, ASSET_VARIANTS_MAX,
     .stone = true},
    {"stones.shadow", KEY_FILE, ASSET_SHADOW, .media = MEDIA_SPRITE},
    {"stones.scale", KEY_NUMBER, MEASURE_STONE_SCALE, .min = 0.5, .max = 1.2},
    {"numbers.black", KEY_COLOR, .slot = INK_BLACK_NUMBER},
    {"numbers.white", KEY_COLOR, .slot = INK_WHITE_NUMBER},
    {"numbers.backing", KEY_COLOR, .slot = INK_NUMBER_BACKING},
    {"sides.black", KEY_SIDE_NAME, .slot = 0},
    {"sides.white", KEY_SIDE_NAME, .slot = 1},
    {"landing.style", KEY_CHOICE, CHOICE_LANDING, .choices = LANDINGS},
    {"landing.sprite", KEY_FILE, ASSET_LANDING, .media = MEDIA_SPRITE, ASSET_FRAMES_MAX},
    {"landing.duration_ms", KEY_NUMBER, MEASURE_LANDING_MS, .min = 50, .max = 1000},
    {"markers.last", KEY_FILE, ASSET_LAST_MARKER, .media = MEDIA_SPRITE},
    {"markers.threat", KEY_FILE, ASSET_THREAT_MARKER, .media = MEDIA_SPRITE},
    {"markers.threat_color", KEY_COLOR, .slot = INK_THREAT},
    {"markers.cursor_color", KEY_COLOR, .slot = INK_CURSOR},
    {"sweep.color", KEY_COLOR, .slot = INK_SWEEP},
    {"sweep.style", KEY_CHOICE, CHOICE_SWEEP, .choices = SWEEPS},
    {"sweep.sprite", KEY_FILE, ASSET_SWEEP, .media = MEDIA_STRIP, ASSET_FRAMES_MAX},
    {"sweep.width", KEY_NUMBER, MEASURE_SWEEP_WIDTH, .min = 0.02, .max = 1},
    {"sweep.duration_ms", KEY_NUMBER, MEASURE_SWEEP_MS, .min = 50, .max = 3000},
    {"interface.background", KEY_COLOR, .slot = INK_BACKGROUND},
    {"interface.background_sprite", KEY_FILE, ASSET_BACKGROUND, .media = MEDIA_BACKGROUND},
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
    {"interface.text_size", KEY_NUMBER, MEASURE_TEXT_SCALE, .min = 0.8, .max = 1.3},
    {"sounds.stone", KEY_FILE, ASSET_STONE_SOUND, .media = MEDIA_SOUND},
    {"sounds.win", KEY_FILE, ASSET_WIN_SOUND, .media = MEDIA_SOUND},
    {"sounds.draw", KEY_FILE, ASSET_DRAW_SOUND, .media = MEDIA_SOUND},
    {"sounds.lose", KEY_FILE, ASSET_LOSE_SOUND, .media = MEDIA_SOUND},
    {"sounds.music", KEY_FILE, ASSET_MUSIC, .media = MEDIA_MUSIC},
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
