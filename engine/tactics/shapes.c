#include "engine/tactics/shapes.h"

#include "engine/rules/board.h"

/* Where the numbers of a side start, by how many of its points are on the board. */
static const int SIDE_START[REACH + 1] = {120, 117, 108, 81, 0};

int pattern_blank(int room_behind, int room_ahead)
{
    return SIDE_START[room_behind] * SIDE_PATTERNS + SIDE_START[room_ahead];
}

static void decode_side(int number, uint8_t *middle, int step)
{
    int room = 0;
    while (number < SIDE_START[room])
        room++;
    number -= SIDE_START[room];
    for (int distance = 1; distance <= REACH; distance++, number /= 3)
        middle[distance * step] = (uint8_t)(distance <= room ? number % 3 : PATTERN_WALL);
}

void pattern_decode(int pattern, uint8_t points[2 * REACH + 1])
{
    points[REACH] = STONE_NONE;
    decode_side(pattern / SIDE_PATTERNS, points + REACH, -1);
    decode_side(pattern % SIDE_PATTERNS, points + REACH, 1);
}

static int encode_side(const uint8_t *middle, int step)
{
    int room = 0;
    int number = 0;
    for (; room < REACH && middle[(room + 1) * step] != PATTERN_WALL; room++)
        number += middle[(room + 1) * step] * pattern_weight(room + 1);
    return SIDE_START[room] + number;
}

int pattern_encode(const uint8_t points[2 * REACH + 1])
{
    return encode_side(points + REACH, -1) * SIDE_PATTERNS + encode_side(points + REACH, 1);
}

static bool makes_five(const uint8_t *middle, Stone stone)
{
    int length = 1;
    for (int step = -1; step <= 1; step += 2)
        for (int distance = 1; distance <= REACH && middle[distance * step] == stone; distance++)
            length++;
    return length >= WIN_LENGTH;
}

/* A shape is named after what one more stone makes of it. */
static Shape classify(const Shapes *shapes, int pattern, const uint8_t *middle, int side)
{
    static const Shape ONE_STONE_BEFORE[SHAPE_COUNT] = {[SHAPE_OPEN_THREE] = SHAPE_OPEN_TWO,
                                                        [SHAPE_FOUR] = SHAPE_THREE,
                                                        [SHAPE_OPEN_FOUR] = SHAPE_OPEN_THREE,
                                                        [SHAPE_FIVE] = SHAPE_FOUR};
    if (makes_five(middle, (Stone)(side + 1)))
        return SHAPE_FIVE;
    Shape best = SHAPE_NONE;
    int fives = 0;
    for (int offset = -REACH; offset <= REACH; offset++) {
        if (offset == 0 || middle[offset] != STONE_NONE)
            continue;
        Shape next = shape_of(shapes, pattern + (side + 1) * pattern_weight(offset), side);
        fives += next == SHAPE_FIVE;
        best = next > best ? next : best;
    }
    return fives >= 2 ? SHAPE_OPEN_FOUR : ONE_STONE_BEFORE[best];
}

/* A three or more needs five points in a row that hold two stones besides it, and no opposing
 * one. `bits` says where each kind of point is. */
static uint8_t affected_points(const unsigned bits[PATTERN_WALL + 1], int side)
{
    unsigned affected = 0;
    for (int first = 0; first <= REACH; first++) {
        unsigned five = ((1U << WIN_LENGTH) - 1) << first;
        unsigned own = five & bits[1 + side];
        unsigned opposing = five & bits[2 - side];
        bool builds = own && !opposing;
        bool blocks = !own && (opposing & (opposing - 1));
        affected |= !(five & bits[PATTERN_WALL]) && (builds || blocks) ? five : 0;
    }
    affected &= bits[STONE_NONE];
    return (uint8_t)(affected % (1U << REACH) | affected >> (REACH + 1) << REACH);
}

void shapes_init(Shapes *shapes)
{
    /* Downwards, so that every pattern with one more stone is already known. */
    for (int pattern = PATTERN_COUNT - 1; pattern >= 0; pattern--) {
        uint8_t points[2 * REACH + 1];
        pattern_decode(pattern, points);
        shapes->pairs[pattern] = (uint8_t)(classify(shapes, pattern, points + REACH, 0) |
                                           classify(shapes, pattern, points + REACH, 1) << 4);
        unsigned bits[PATTERN_WALL + 1] = {0};
        for (int i = 0; i < 2 * REACH + 1; i++)
            bits[points[i]] |= 1U << i;
        for (int side = 0; side < 2; side++)
            shapes->affected[pattern][side] = affected_points(bits, side);
    }
}
