#include "engine/tactics/defences.h"

#include <assert.h>
#include <string.h>

/* How many stones it takes to stop a stone that makes this shape; two stands for two or more. */
static int stones_to_stop(LineShape shape)
{
    if (shape == LINE_TWO_FOURS || shape == LINE_OPEN_FOUR)
        return 2;
    return shape == LINE_FOUR || shape == LINE_LOOSE_FOUR;
}

static int fives_made(LineShape shape)
{
    return shape == LINE_FIVE;
}

/* The moves after which the opponent's stone on `threat` measures less than `enough`. */
static int blocks_of(const Position *position, Cell threat, int (*measure)(LineShape), int enough,
                     Cell cells[RIM_NEIGHBOURS + 1])
{
    int attacker = position->side ^ 1;
    int reach = position->rule == RULE_FREESTYLE ? REACH : RIM_REACH;
    int along[DIRECTION_COUNT];
    int total = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        along[direction] = measure(position_shape(position, attacker, threat, direction, 0));
        total += along[direction];
    }
    int count = 0;
    cells[count++] = threat;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (along[direction] == 0)
            continue;
        for (int offset = -reach; offset <= reach; offset++) {
            int cell = threat + offset * cell_step(direction);
            if (offset == 0 || !position_reaches_free(position, cell))
                continue;
            int left = measure(position_shape(position, attacker, threat, direction, offset));
            if (total - along[direction] + left < enough)
                cells[count++] = (Cell)cell;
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

/* The moves that block every point on which the opponent makes a five, or an open four. */
static inline int common_blocks(const Position *position, Makes threat,
                                Cell cells[RIM_NEIGHBOURS + 1])
{
    int (*measure)(LineShape) = threat == MAKES_FIVE ? fives_made : stones_to_stop;
    int enough = threat == MAKES_FIVE ? 1 : 2;
    const Cell *threats = position->lists[position->side ^ 1][threat];
    int count = blocks_of(position, threats[0], measure, enough, cells);
    for (int i = 1; i < position_count(position, position->side ^ 1, threat) && count > 0; i++) {
        Cell others[RIM_NEIGHBOURS + 1];
        count = keep_common(cells, count, others,
                            blocks_of(position, threats[i], measure, enough, others));
    }
    return count;
}

int defences_to_four(const Position *position, Cell cells[FOUR_DEFENCES_MAX])
{
    int attacker = position->side ^ 1;
    if (!rule_has_shut_ends(position->rule)) {
        cells[0] = position_find(position, attacker, MAKES_FIVE);
        return position_count(position, attacker, MAKES_FIVE) == 1 &&
               !position_is_foul(position, cells[0]);
    }
    Cell blocks[RIM_NEIGHBOURS + 1];
    int count = common_blocks(position, MAKES_FIVE, blocks);
    assert(count <= FOUR_DEFENCES_MAX);
    memcpy(cells, blocks, (size_t)count * sizeof *cells);
    return count;
}

int defences_to_three(const Position *position, Cell cells[BOARD_MAX_POINTS])
{
    int side = position->side;
    int count = common_blocks(position, MAKES_OPEN_FOUR, cells);
    int blocks = 0;
    for (int i = 0; i < count; i++)
        if (position_makes(position, side, cells[i]) < MAKES_FOUR)
            cells[blocks++] = cells[i];
    count = blocks + position_collect(position, side, MAKES_OPEN_FOUR, MAKES_FOUR, cells + blocks);
    return position_drop_fouls(position, cells, count);
}
