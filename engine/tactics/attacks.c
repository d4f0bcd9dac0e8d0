#include "engine/tactics/attacks.h"

#include "engine/tactics/defences.h"

/* A move's merit adds up what it builds and blocks, and how it follows the attacker's last. What it
 * lacks of FULL_MERIT costs by the cube. */
enum { IN_LINE_MERIT = 6, FULL_MERIT = 50, COST_DIVISOR = 800 };

static int lines_merit(const Position *position, int side, Cell cell)
{
    static const uint8_t MERITS[LINE_COUNT][2] = {
        [LINE_OPEN_TWO] = {10, 1},   [LINE_THREE] = {12, 1},    [LINE_SPLIT_THREE] = {22, 3},
        [LINE_OPEN_THREE] = {22, 3}, [LINE_FOUR] = {18, 3},     [LINE_LOOSE_FOUR] = {18, 3},
        [LINE_TWO_FOURS] = {18, 3},  [LINE_OPEN_FOUR] = {18, 3}};
    bool blocks = side != position->side;
    int merit = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        merit += MERITS[position_shape(position, side, cell, direction, 0)][blocks];
    return merit;
}

static int sequel_merit(const Position *position, Cell cell)
{
    if (position->placed < 2)
        return 0;
    Cell last = position->history[position->placed - 2].cell;
    return (cells_in_line(cell, last) ? IN_LINE_MERIT : 0) - cells_apart(cell, last);
}

static Attack attack_at(const Position *position, Cell cell, int own_merit)
{
    int lack = FULL_MERIT - own_merit - lines_merit(position, position->side ^ 1, cell) -
               sequel_merit(position, cell);
    return (Attack){cell, (int16_t)(1 + (lack > 0 ? lack * lack * lack / COST_DIVISOR : 0))};
}

int attacks_list(const Position *position, Attack attacks[BOARD_MAX_POINTS])
{
    int side = position->side;
    bool forced = position_faces_four(position);
    if (forced || position_faces_three(position)) {
        Cell cells[BOARD_MAX_POINTS];
        int count = forced ? defences_to_four(position, cells) : defences_to_three(position, cells);
        for (int i = 0; i < count; i++)
            attacks[i] = forced
                             ? (Attack){cells[i], 0}
                             : attack_at(position, cells[i], lines_merit(position, side, cells[i]));
        return count;
    }
    int count = 0;
    for (int y = 0; y < position->size; y++) {
        for (int x = 0; x < position->size; x++) {
            Cell cell = cell_at((Point){x, y});
            int merit = position_is_free(position, cell) ? lines_merit(position, side, cell) : 0;
            if (merit > 0 && !position_is_foul(position, cell))
                attacks[count++] = attack_at(position, cell, merit);
        }
    }
    return count;
}
