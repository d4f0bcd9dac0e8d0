/* What a stone would make along one line, looked up from the four points on either side of it. */
#ifndef ENGINE_TACTICS_SHAPES_H
#define ENGINE_TACTICS_SHAPES_H

#include <stdint.h>

/* A pattern numbers those eight points: behind * SIDE_PATTERNS + ahead. A side is a number in
 * base 3, nearest point lowest, plus an offset that says how soon the board ends. Adding a stone
 * therefore adds a constant. */
enum {
    REACH = 4,
    SIDE_PATTERNS = 81 + 27 + 9 + 3 + 1,
    PATTERN_COUNT = SIDE_PATTERNS * SIDE_PATTERNS,
    PATTERN_WALL = 3, /* beside the values of Stone */
};

typedef enum {
    SHAPE_NONE,
    SHAPE_OPEN_TWO,
    SHAPE_THREE,      /* one more makes a four */
    SHAPE_OPEN_THREE, /* one more makes an open four */
    SHAPE_FOUR,       /* one point wins */
    SHAPE_OPEN_FOUR,  /* two points win */
    SHAPE_FIVE,
    SHAPE_COUNT,
} Shape;

typedef struct {
    uint8_t pairs[PATTERN_COUNT]; /* black's shape, and white's four bits higher */
    /* For a stone of each side in the middle, the empty points whose shapes it may raise to a three
     * or more, or lower from one. A bit each, from the farthest behind. */
    uint8_t affected[PATTERN_COUNT][2];
} Shapes;

/* What a black stone `offset` points along the line adds to a pattern; white adds twice that. */
static inline int pattern_weight(int offset)
{
    static const int WEIGHTS[2 * REACH + 1] = {
        27 * SIDE_PATTERNS, 9 * SIDE_PATTERNS, 3 * SIDE_PATTERNS, SIDE_PATTERNS, 0, 1, 3, 9, 27};
    return WEIGHTS[offset + REACH];
}

static inline int pattern_mirrored(int pattern)
{
    return pattern % SIDE_PATTERNS * SIDE_PATTERNS + pattern / SIDE_PATTERNS;
}

/* A side is 0 for black and 1 for white. */
static inline Shape shape_of(const Shapes *shapes, int pattern, int side)
{
    return (Shape)((shapes->pairs[pattern] >> (4 * side)) & 15);
}

/* The pattern without stones that has so many points on the board, up to REACH, either way. */
int pattern_blank(int room_behind, int room_ahead);
/* Points hold a Stone or PATTERN_WALL. The middle one is empty. */
void pattern_decode(int pattern, uint8_t points[2 * REACH + 1]);
int pattern_encode(const uint8_t points[2 * REACH + 1]);

void shapes_init(Shapes *shapes);

#endif
