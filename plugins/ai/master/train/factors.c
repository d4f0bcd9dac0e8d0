#include "plugins/ai/master/train/factors.h"

enum { WEAK_GRADES = 3, GRADES = WEAK_GRADES + LINE_COUNT };

/* The pattern with the other side's stones, and all beyond them, as wall. */
static int unblocked(int pattern, int side)
{
    uint8_t points[2 * REACH + 1];
    pattern_decode(pattern, points);
    for (int i = 0; i < 2 * REACH + 1; i++)
        if (points[i] == stone_other((Stone)(side + 1)))
            points[i] = PATTERN_WALL;
    return pattern_encode(points);
}

/* Below the shapes: no room for five, room only, or room and a stone. */
static int grade(const Shapes *shapes, int pattern, int side)
{
    LineShape shape = shape_of(shapes, 0, pattern, side);
    if (shape != LINE_NONE)
        return WEAK_GRADES + (int)shape;
    uint8_t points[2 * REACH + 1];
    pattern_decode(unblocked(pattern, side), points);
    int room = 0;
    bool stone = false;
    for (int i = 0; i < 2 * REACH + 1; i++) {
        room += points[i] != PATTERN_WALL;
        stone |= points[i] == side + 1;
    }
    return room < WIN_LENGTH ? 0 : 1 + stone;
}

static int key_of(int kind, const Shapes *shapes, int pattern)
{
    if (kind == FACTOR_GRADES)
        return grade(shapes, pattern, 0) * GRADES + grade(shapes, pattern, 1);
    int key = kind == FACTOR_ROW ? pattern : unblocked(pattern, kind == FACTOR_OPPOSING);
    int mirrored = pattern_mirrored(key);
    return key < mirrored ? key : mirrored;
}

void factors_init(Factors *factors, const Samples *samples)
{
    const Shapes *shapes = shapes_for(RULE_FREESTYLE);
    factors->count = 1;
    for (int kind = 0; kind < FACTOR_KINDS; kind++) {
        uint16_t numbers[PATTERN_COUNT] = {0};
        factors->shared_count = factors->count;
        for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
            uint16_t *number = &numbers[key_of(kind, shapes, pattern)];
            if (*number == 0)
                *number = (uint16_t)factors->count++;
            factors->of_row[samples->pattern_rows[pattern][0]][kind] = *number;
        }
    }
}
