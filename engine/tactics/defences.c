#include "engine/tactics/defences.h"

/* How many points win after a stone that makes this shape; two stands for two or more. */
static int win_points(Shape shape)
{
    return shape >= SHAPE_FOUR ? (int)shape - SHAPE_FOUR + 1 : 0;
}

/* The moves after which a stone on `threat` no longer leaves the opponent two winning points. */
static int blocks_of(const Position *position, Cell threat, Cell cells[NEIGHBOURS + 1])
{
    int attacker = position->side ^ 1;
    const uint16_t *patterns = position->patterns[threat];
    int along[DIRECTION_COUNT];
    int total = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        along[direction] = win_points(shape_of(&position->shapes, patterns[direction], attacker));
        total += along[direction];
    }
    int count = 0;
    cells[count++] = threat;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (along[direction] == 0)
            continue;
        for (int offset = -REACH; offset <= REACH; offset++) {
            Cell cell = (Cell)(threat + offset * cell_step(direction));
            if (offset == 0 || !position_is_free(position, cell))
                continue;
            int blocked = patterns[direction] + (position->side + 1) * pattern_weight(offset);
            int left = win_points(shape_of(&position->shapes, blocked, attacker));
            if (total - along[direction] + left < 2)
                cells[count++] = cell;
        }
    }
    return count;
}

static int keep_common(Cell *cells, int count, const Cell *others, int other_count)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        bool common = false;
        for (int j = 0; j < other_count; j++)
            common |= cells[i] == others[j];
        cells[kept] = cells[i];
        kept += common;
    }
    return kept;
}

int defences_to_three(const Position *position, Cell cells[BOARD_MAX_POINTS])
{
    int side = position->side;
    const Cell *threats = position->lists[side ^ 1][MAKES_OPEN_FOUR];
    int count = blocks_of(position, threats[0], cells);
    for (int i = 1; i < position_count(position, side ^ 1, MAKES_OPEN_FOUR) && count > 0; i++) {
        Cell others[NEIGHBOURS + 1];
        count = keep_common(cells, count, others, blocks_of(position, threats[i], others));
    }
    int blocks = 0;
    for (int i = 0; i < count; i++)
        if (position_makes(position, side, cells[i]) < MAKES_FOUR)
            cells[blocks++] = cells[i];
    return blocks + position_collect(position, side, MAKES_OPEN_FOUR, MAKES_FOUR, cells + blocks);
}
