#include "plugins/ai/master/lapse.h"

#include "engine/rules/random.h"
#include "plugins/ai/common/field.h"
#include "plugins/ai/master/search/score.h"

static bool has_five(const Board *board)
{
    for (int i = 0; i < board->size * board->size; i++) {
        Point point = {i % board->size, i / board->size};
        if (board->cells[i] && board_wins_at(board, point, board_at(board, point)))
            return true;
    }
    return false;
}

bool lapse_hide_last_stone(Task *task, int percent)
{
    Random random = {~task->seed};
    if (task->recent[0] == NO_CELL || random_below(&random, 100) >= percent)
        return false;
    Stone them = stone_other(task->to_move);
    Point last = cell_point(task->recent[0]);
    Field field;
    field_init(&field, &task->board);
    if (board_at(&task->board, last) != them || board_stone_count(&task->board) == 1 ||
        field_find(&field, them, FORMS_FIVE) != NO_POINT ||
        field_find(&field, task->to_move, FORMS_FIVE | FORMS_TWO_WINS) != NO_POINT ||
        field_has_solid_three(&field, them))
        return false;
    board_set(&field.board, last, STONE_NONE);
    if (has_five(&field.board)) /* that stone made it an overline, or shut it in */
        return false;
    task->board = field.board;
    task->recent[0] = NO_CELL;
    return true;
}

bool lapse_check_answer(const Task *whole, SearchResult *result)
{
    Point move = result->line[0];
    result->length = 1;
    if (score_is_decided(result->score))
        result->score = 0;
    return board_is_free(&whole->board, move) &&
           renju_foul(&whole->board, move, whole->to_move) == FOUL_NONE;
}
