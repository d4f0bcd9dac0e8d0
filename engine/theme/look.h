/* A theme as plain data, complete and checked: all that the window needs in order to draw. */
#ifndef ENGINE_THEME_LOOK_H
#define ENGINE_THEME_LOOK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint32_t Rgba; /* 0xRRGGBBAA */

typedef enum {
    INK_BACKGROUND,
    INK_PANEL,
    INK_BUTTON,
    INK_OUTLINE, /* around panels and buttons; may be transparent */
    INK_TEXT,
    INK_TEXT_DIM,
    INK_ACCENT,
    INK_ON_ACCENT,
    INK_NOTE,
    INK_ON_NOTE,
    INK_BLACK_BAR, /* the status bar while black is to move */
    INK_ON_BLACK,  /* text on that bar, and numbers and marks on black stones */
    INK_WHITE_BAR,
    INK_ON_WHITE,
    INK_BOARD, /* under the board's sprite, and what its contrast is judged by */
    INK_GRID,
    INK_COORDINATES,
    INK_THREAT, /* rings around a note's stones */
    INK_CURSOR, /* the keyboard cursor and the pending stone's cross */
    INK_SWEEP,
    INK_ERROR,
    INK_ON_ERROR,
    INK_COUNT
} Ink;

typedef enum {
    MEASURE_GRID_WIDTH,  /* a share of the distance between lines */
    MEASURE_STONE_SCALE, /* the sprite's side, as such a share */
    MEASURE_SWEEP_WIDTH, /* such a share too */
    MEASURE_SWEEP_MS,
    MEASURE_CORNER_RADIUS, /* of panels, buttons and the board, in points */
    MEASURE_COUNT
} Measure;

typedef enum { SWEEP_GLOW, SWEEP_SOLID, SWEEP_DASHED } SweepStyle;

/* Sprites are square, and centred on their point. Those marked optional may have no variant. */
typedef enum {
    ASSET_BOARD,
    ASSET_BLACK,
    ASSET_WHITE,
    ASSET_SHADOW,        /* optional; under each stone, 1.5 times its side */
    ASSET_LAST_MARKER,   /* optional; over the last stone, in place of a dot */
    ASSET_THREAT_MARKER, /* optional; over a note's stones, in place of a ring */
    ASSET_STONE_SOUND,
    ASSET_WIN_SOUND,
    ASSET_DRAW_SOUND,
    ASSET_FONT, /* optional */
    ASSET_COUNT
} Asset;

enum { ASSET_VARIANTS_MAX = 8, BLOB_NAME_SIZE = 256 };

/* A file's content, or what art_decode has made of it. */
typedef struct {
    uint8_t *bytes;
    size_t size;
    char name[BLOB_NAME_SIZE]; /* for messages */
    int side;                  /* if not 0, the bytes are a square of premultiplied ARGB pixels */
    bool from_default;         /* the game's own, standing in for what the theme left out */
} Blob;

typedef struct {
    int count;
    Blob variants[ASSET_VARIANTS_MAX];
} AssetSet;

typedef struct {
    Rgba inks[INK_COUNT];
    float measures[MEASURE_COUNT];
    SweepStyle sweep_style;
    AssetSet assets[ASSET_COUNT];
} Look;

/* Colours and measures that need no file, with no assets: the last resort. */
void look_init(Look *look);
void look_clear_asset(Look *look, Asset asset);
void look_free(Look *look);

#endif
