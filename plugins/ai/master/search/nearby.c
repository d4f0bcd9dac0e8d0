#include "plugins/ai/master/search/nearby.h"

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
    *nearby = (Nearby){0};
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

int nearby_list(const Nearby *nearby, Cell cells[BOARD_MAX_POINTS])
{
    CellSet both;
    for (int row = 0; row < GRID_HEIGHT; row++)
        both.rows[row] = nearby->near.rows[row] & nearby->free.rows[row];
    return cells_list(&both, cells);
}
