#include "plugins/ai/master/search/nearby.h"

#include <string.h>

enum { RADIUS = 3 };

void nearby_add_stone(Nearby *nearby, Cell stone)
{
    static const uint32_t STENCIL[2 * RADIUS + 1] = {0x49, 0x3e, 0x3e, 0x7f, 0x3e, 0x3e, 0x49};
    int row = stone / GRID_WIDTH;
    int column = stone % GRID_WIDTH;
    for (int i = 0; i <= 2 * RADIUS; i++)
        nearby->near.rows[row - RADIUS + i] |= STENCIL[i] << (column - RADIUS);
    nearby->free.rows[row] &= ~(1U << column);
}

void nearby_init(Nearby *nearby, const Position *position)
{
    *nearby = (Nearby){.size = position->size};
    for (int y = 0; y < position->size; y++) {
        for (int x = 0; x < position->size; x++) {
            Cell cell = cell_at((Point){x, y});
            if (position_is_free(position, cell))
                cells_add(&nearby->free, cell);
            else
                nearby_add_stone(nearby, cell);
        }
    }
    if (position->empty_count == position->size * position->size)
        cells_add(&nearby->near, cell_at((Point){position->size / 2, position->size / 2}));
}

/* Four columns at a time, since a loop over the bits would mispredict its end in every row. */
int nearby_list(const Nearby *nearby, Cell cells[NEARBY_LIST_SIZE])
{
    static const Cell COLUMNS[16][4] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    static const uint8_t COUNTS[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    const uint64_t each = 0x0001000100010001U;
    Cell *next = cells;
    for (int row = REACH; row < REACH + nearby->size; row++) {
        uint32_t bits = (nearby->near.rows[row] & nearby->free.rows[row]) >> REACH;
        uint64_t first = each * (uint64_t)(row * GRID_WIDTH + REACH);
        for (int x = 0; x < nearby->size; x += 4, bits >>= 4, first += 4 * each) {
            uint64_t four;
            memcpy(&four, COLUMNS[bits % 16], sizeof four);
            four += first;
            memcpy(next, &four, sizeof four);
            next += COUNTS[bits % 16];
        }
    }
    return (int)(next - cells);
}
