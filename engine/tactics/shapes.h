/* What a stone would make along one line, looked up from the points on either side of it. The
 * tables are built from rule_line_wins. */
#ifndef ENGINE_TACTICS_SHAPES_H
#define ENGINE_TACTICS_SHAPES_H

#include "engine/rules/rule.h"

#include <stdint.h>

/* A pattern numbers four points on each side: behind * SIDE_PATTERNS + ahead. A side is a number in
 * base 3, nearest point lowest, plus an offset that says how soon the board ends. Adding a stone
 * therefore adds a constant. */
enum {
    REACH = 4,
    SIDE_PATTERNS = 81 + 27 + 9 + 3 + 1,
    PATTERN_COUNT = SIDE_PATTERNS * SIDE_PATTERNS,
    PATTERN_WALL = 3, /* beside the values of Stone */
    /* Only the fifth point on each side shows every overline and shut end. Those two are numbered
     * apart, as the rim: 3 * the Stone behind + the Stone ahead. Free-style needs none. */
    RIM_REACH = REACH + 1,
    RIM_COUNT = 9,
};

typedef enum {
    LINE_NONE,
    LINE_OPEN_TWO,
    LINE_THREE,       /* one more makes a four */
    LINE_SPLIT_THREE, /* one more makes two fours */
    LINE_OPEN_THREE,  /* one more makes an open four */
    LINE_FOUR,        /* one point wins */
    LINE_LOOSE_FOUR,  /* two points win, but in Caro a stone on one shuts the other */
    LINE_TWO_FOURS,   /* two points win, each with other stones */
    LINE_OPEN_FOUR,   /* four in a row win at either end */
    LINE_FIVE,
    LINE_OVERLINE, /* only where that is a foul */
    LINE_COUNT,
} LineShape;

typedef struct {
    uint8_t pairs[RIM_COUNT][PATTERN_COUNT]; /* black's shape, and white's four bits higher */
    /* For a stone of each side in the middle, the empty points whose shapes it may raise to a three
     * or more, or lower from one. A bit each, from the farthest behind. */
    uint8_t affected[PATTERN_COUNT][2];
    /* The further points whose shapes it may spoil, by touching the end of their five. By one side
     * of the pattern, the Stone on its rim and the stone's side; a bit each, from the nearest. */
    uint8_t spoiled[SIDE_PATTERNS][PATTERN_WALL][2];
    Rule rule;
} Shapes;

/* What a black stone `offset` points along the line adds to a pattern; white adds twice that. */
static inline int pattern_weight(int offset)
{
    static const int WEIGHTS[2 * REACH + 1] = {
        27 * SIDE_PATTERNS, 9 * SIDE_PATTERNS, 3 * SIDE_PATTERNS, SIDE_PATTERNS, 0, 1, 3, 9, 27};
    return WEIGHTS[offset + REACH];
}

/* What a black stone at either end of the reach adds to a rim. */
static inline int rim_weight(int offset)
{
    return offset < 0 ? 3 : 1;
}

static inline int pattern_mirrored(int pattern)
{
    return pattern % SIDE_PATTERNS * SIDE_PATTERNS + pattern / SIDE_PATTERNS;
}

/* A side is 0 for black and 1 for white. */
static inline LineShape shape_of(const Shapes *shapes, int rim, int pattern, int side)
{
    return (LineShape)((shapes->pairs[rim][pattern] >> (4 * side)) & 15);
}

/* The pattern without stones that has so many points on the board, up to REACH, either way. */
int pattern_blank(int room_behind, int room_ahead);
/* Points hold a Stone or PATTERN_WALL. The middle one is empty. */
void pattern_decode(int pattern, uint8_t points[2 * REACH + 1]);
int pattern_encode(const uint8_t points[2 * REACH + 1]);

/* Both sides' shapes, as in Shapes.pairs, for the middle of eleven points that are given as bits.
 */
int shapes_pair(const Shapes *shapes, uint32_t black, uint32_t white, uint32_t on_board);

/* Built at the first call for each rule, which takes some milliseconds. Any thread. */
const Shapes *shapes_for(Rule rule);

#endif
