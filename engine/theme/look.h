/* A theme as plain data, complete and checked: all that the window needs in order to draw. */
#ifndef ENGINE_THEME_LOOK_H
#define ENGINE_THEME_LOOK_H

#include <fiveline/plugin.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint32_t Rgba; /* 0xRRGGBBAA */

enum { LOOK_BOARD_SIZES = FIVELINE_MAX_SIZE - FIVELINE_MIN_SIZE + 1 };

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
    INK_BLACK_NUMBER, /* these three are transparent unless a theme sets them */
    INK_WHITE_NUMBER,
    INK_NUMBER_BACKING,
    INK_COUNT
} Ink;

/* From the board's edge to its outermost line, as a share of its side; negative if not given. */
typedef enum { MARGIN_ALL, MARGIN_LEFT, MARGIN_TOP, MARGIN_RIGHT, MARGIN_COUNT } Margin;

typedef enum {
    MEASURE_GRID_WIDTH,  /* a share of the distance between lines */
    MEASURE_STONE_SCALE, /* the sprite's side, as such a share */
    MEASURE_SWEEP_WIDTH, /* such a share too */
    MEASURE_SWEEP_MS,
    MEASURE_CORNER_RADIUS, /* of panels, buttons and the board, in points */
    MEASURE_LANDING_MS,
    MEASURE_TEXT_SCALE,
    MEASURE_MARGINS, /* by Margin: for any size, then for each size */
    MEASURE_COUNT = MEASURE_MARGINS + MARGIN_COUNT * (1 + LOOK_BOARD_SIZES)
} Measure;

#define MEASURE_MARGINS_OF_SIZE(size)                                                              \
    (MEASURE_MARGINS + MARGIN_COUNT * (1 + (size)-FIVELINE_MIN_SIZE))

/* The first value of each is the default. */
typedef enum {
    CHOICE_SWEEP,
    CHOICE_PLACEMENT,
    CHOICE_GRID,
    CHOICE_LANDING,
    CHOICE_COUNT
} LookChoice;
enum { SWEEP_GLOW, SWEEP_SOLID, SWEEP_DASHED };
enum { PLACEMENT_CROSSINGS, PLACEMENT_SQUARES };
enum { GRID_STARS, GRID_LINES, GRID_RULED, GRID_NONE };
enum { LANDING_FADE, LANDING_DROP, LANDING_WIPE, LANDING_NONE };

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
    /* The rest are optional. */
    ASSET_LOSE_SOUND,
    ASSET_MUSIC,
    ASSET_FONT,
    ASSET_BACKGROUND,    /* of any shape; covers the window */
    ASSET_SWEEP,         /* frames of a strip, laid along a winning run */
    ASSET_LANDING,       /* frames over a new stone, twice its side */
    ASSET_PRINTED_BOARD, /* one for each size, with its own grid */
    ASSET_COUNT = ASSET_PRINTED_BOARD + LOOK_BOARD_SIZES
} Asset;

#define ASSET_BOARD_OF_SIZE(size) (ASSET_PRINTED_BOARD + (size)-FIVELINE_MIN_SIZE)

enum { ASSET_VARIANTS_MAX = 8, ASSET_FRAMES_MAX = 24, BLOB_NAME_SIZE = 256 };
enum { SIDE_NAME_LENGTH_MAX = 12, SIDE_NAME_SIZE = 4 * SIDE_NAME_LENGTH_MAX + 1 };

/* A file's content, or what art_decode has made of it. */
typedef struct {
    uint8_t *bytes;
    size_t size;
    char name[BLOB_NAME_SIZE]; /* for messages */
    float aspect;              /* a picture's width over its height */
    int width, height;         /* if not 0, the bytes are premultiplied ARGB pixels */
    bool bundled;              /* the game's own, which needs no trial in a child */
} Blob;

/* Variants, or the frames of an animation. */
typedef struct {
    int count;
    Blob *variants;
} AssetSet;

typedef struct {
    Rgba inks[INK_COUNT];
    float measures[MEASURE_COUNT];
    int choices[CHOICE_COUNT];
    char side_names[2][SIDE_NAME_SIZE]; /* Black's and White's; "" keeps the usual one */
    AssetSet assets[ASSET_COUNT];
    bool names_lose_sound; /* even as "none"; else a loser hears the winner's */
    bool has_music;        /* even while it is not loaded */
    char **warnings;       /* what was passed over or is drawn wrongly, then NULL; may be NULL */
} Look;

/* Colours and measures that need no file, with no assets: the last resort. */
void look_init(Look *look);
void look_clear_asset(Look *look, Asset asset);
void look_add_warning(Look *look, const char *text);
void look_free(Look *look);

/* Of numbers and marks on a stone, and of the patch under a number, which may be transparent. */
Rgba look_number_ink(const Look *look, bool black);
Rgba look_number_backing(const Look *look);
/* Whether the game draws lines on a board that has none printed. */
bool look_has_grid(const Look *look);

#endif
