#include "plugins/ai/master/network/windows.h"

#include <string.h>

/* A window and its mirror image are of one kind. */
static uint32_t kind_of(unsigned stones, int direction)
{
    unsigned mirrored = 0;
    for (int i = 0; i < WIN_LENGTH; i++)
        mirrored |= (stones >> i & 1) << (REACH - i);
    return (stones < mirrored ? stones : mirrored) | (unsigned)(direction / 2) << WIN_LENGTH;
}

static void note_pattern(WindowTable *table, int pattern, const uint8_t *middle, int side)
{
    int behind = 0;
    int ahead = 0;
    unsigned stones = 1;
    while (behind < REACH && middle[-behind - 1] == STONE_NONE)
        behind++;
    for (; ahead < REACH && (middle[ahead + 1] == STONE_NONE || middle[ahead + 1] == side + 1);
         ahead++)
        stones |= (unsigned)(middle[ahead + 1] != STONE_NONE) << (ahead + 1);
    unsigned surroundings = (unsigned)behind << WIN_LENGTH | 1U << ahead | stones >> 1;
    table->surroundings[side][pattern] = (uint8_t)surroundings;
    if (table->windows[surroundings][0][WINDOW_GROUP - 1] > 0)
        return;
    for (int back = REACH - ahead; back <= behind; back++) {
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            Window *group = table->windows[surroundings][direction];
            uint32_t kind = kind_of((stones << back) % (1U << WIN_LENGTH), direction);
            uint32_t step = (uint32_t)cell_step(direction);
            group[group[WINDOW_GROUP - 1]++] = (kind << 24 | step << 16) - (uint32_t)back * step;
        }
    }
}

void window_table_init(WindowTable *table)
{
    memset(table, 0, sizeof *table);
    for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        uint8_t points[2 * REACH + 1];
        pattern_decode(pattern, points);
        for (int side = 0; side < 2; side++)
            note_pattern(table, pattern, points + REACH, side);
    }
}
