/* Points as single numbers on a grid with a margin, so that no step needs a bounds check. */
#ifndef ENGINE_TACTICS_CELL_H
#define ENGINE_TACTICS_CELL_H

#include "engine/rules/board.h"
#include "engine/tactics/shapes.h"

#include <stdlib.h>

enum {
    GRID_WIDTH = 32,
    GRID_HEIGHT = 32,
    GRID_CELLS = GRID_WIDTH * GRID_HEIGHT,
    NO_CELL = 0, /* in the margin */
};

typedef uint16_t Cell;

typedef struct {
    uint32_t rows[GRID_HEIGHT];
} CellSet;

static inline int cell_step(int direction)
{
    static const int STEPS[DIRECTION_COUNT] = {1, GRID_WIDTH, GRID_WIDTH + 1, GRID_WIDTH - 1};
    return STEPS[direction];
}

static inline Cell cell_at(Point point)
{
    return (Cell)((point.y + REACH) * GRID_WIDTH + point.x + REACH);
}

static inline Point cell_point(Cell cell)
{
    return (Point){cell % GRID_WIDTH - REACH, cell / GRID_WIDTH - REACH};
}

/* In king's moves. */
static inline int cells_apart(Cell a, Cell b)
{
    int across = abs(a % GRID_WIDTH - b % GRID_WIDTH);
    int down = abs(a / GRID_WIDTH - b / GRID_WIDTH);
    return across > down ? across : down;
}

/* Whether one five could hold both. */
static inline bool cells_in_line(Cell a, Cell b)
{
    int across = abs(a % GRID_WIDTH - b % GRID_WIDTH);
    int down = abs(a / GRID_WIDTH - b / GRID_WIDTH);
    return across <= REACH && down <= REACH && (across == 0 || down == 0 || across == down);
}

static inline void cells_add(CellSet *set, Cell cell)
{
    set->rows[cell / GRID_WIDTH] |= 1U << (cell % GRID_WIDTH);
}

static inline bool cells_have(const CellSet *set, Cell cell)
{
    return (set->rows[cell / GRID_WIDTH] >> (cell % GRID_WIDTH)) & 1;
}

/* Returns how many cells it stored, in ascending order. */
static inline int cells_list(const CellSet *set, Cell *cells)
{
    int count = 0;
    for (int row = REACH; row < REACH + BOARD_MAX_SIZE; row++)
        for (uint32_t bits = set->rows[row]; bits; bits &= bits - 1)
            cells[count++] = (Cell)(row * GRID_WIDTH + __builtin_ctz(bits));
    return count;
}

#endif
