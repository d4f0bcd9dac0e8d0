#include "plugins/ai/common/level.h"

enum { BLOCK_PERCENT = 10, RAISED_BLOCK_PERCENT = 80, NOISE_PERCENT = 150 };

/* One line at a time: Rookie does not see where lines cross. */
static int best_line(Choice *choice, int point)
{
    int best = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int worth = choice->field.lines[choice->me - 1][point][direction].worth;
        best = worth > best ? worth : best;
    }
    return best;
}

static bool has_neighbour(Choice *choice, int point)
{
    const Board *board = &choice->field.board;
    Point at = {point % board->size, point / board->size};
    for (int i = 0; i < 2 * DIRECTION_COUNT; i++) {
        Point next = point_step(at, i / 2, i % 2 ? 1 : -1);
        if (board_contains(board, next) && board_at(board, next) != STONE_NONE)
            return true;
    }
    return false;
}

static int choose(Choice *choice)
{
    if (choice_faces_three(choice)) {
        /* A step higher, it has learnt what three in a row means, but not yet a split three. */
        bool knows = choice->raised && field_has_solid_three(&choice->field, choice->them);
        bool notices = choice_chance(choice, knows ? RAISED_BLOCK_PERCENT : BLOCK_PERCENT);
        choice_narrow(choice, notices ? move_blocks_threes : move_ignores_threes);
    }
    choice_narrow(choice, has_neighbour);
    return choice_best(choice, best_line, NOISE_PERCENT);
}

LEVEL_PLUGIN(100, "rookie", N_("Rookie"), N_("Builds its own line and seldom blocks yours."),
             choose, 1, 2)
