#include "engine/gomocup/brain_board.h"

#include "engine/gomocup/lines.h"

#include <string.h>

static int find_stone(const BrainBoard *board, const int64_t at[2])
{
    for (int i = 0; i < board->count; i++)
        if (board->stones[i].point.x == at[0] && board->stones[i].point.y == at[1])
            return i;
    return -1;
}

bool brain_board_add(BrainBoard *board, const int64_t at[2], bool own, Problem *problem)
{
    Point point = {lines_coordinate(at[0]), lines_coordinate(at[1])};
    if (point.x < 0 || point.y < 0 || point.x >= board->size || point.y >= board->size)
        return FAIL(problem, "%d,%d is off the board", point.x, point.y);
    if (find_stone(board, at) >= 0)
        return FAIL(problem, "%d,%d is already taken", point.x, point.y);
    board->stones[board->count++] = (BrainStone){point, own};
    return true;
}

bool brain_board_remove(BrainBoard *board, const int64_t at[2])
{
    int index = find_stone(board, at);
    if (index < 0)
        return false;
    board->count--;
    memmove(&board->stones[index], &board->stones[index + 1],
            sizeof(BrainStone) * (size_t)(board->count - index));
    return true;
}

void brain_board_alternate(BrainBoard *board, bool next_is_own)
{
    for (int i = 0; i < board->count; i++)
        board->stones[i].own = ((board->count - i) % 2 == 0) == next_is_own;
    board->sides_open = false;
}

/* Whoever has fewer stones moved second. Passes upset that, but Renju lists Black's stone first. */
static Stone own_color(const BrainBoard *board, Rule rule)
{
    int lead = 0; /* the opponent's */
    for (int i = 0; i < board->count; i++)
        lead += board->stones[i].own ? -1 : 1;
    if (rule == RULE_RENJU && lead != 0 && lead != 1)
        return board->stones[0].own ? STONE_BLACK : STONE_WHITE;
    return lead > 0 ? STONE_WHITE : STONE_BLACK;
}

void brain_board_game(const BrainBoard *board, Rule rule, Game *game)
{
    Stone color = own_color(board, rule);
    game_start(game, (Terms){.rule = rule, .size = board->size}, SEAT_ONE);
    Board stones = game->board;
    bool in_order = !board->listed || rule == RULE_RENJU;
    for (int i = 0; i < board->count; i++) {
        Stone stone = board->stones[i].own ? color : stone_other(color);
        board_set(&stones, board->stones[i].point, stone);
        in_order = in_order && stone == game_to_move(game) &&
                   game_play(game, board->stones[i].point) == MOVE_OK;
    }
    /* Fouls are the manager's to judge: if it plays on after one, so does the engine. */
    if (!in_order || game_to_move(game) != color || game->ending == ENDING_FOUL)
        game_set_up(game, &stones, color);
}

bool brain_board_swap2(const BrainBoard *board, Rule rule, Game *game)
{
    game_start(game, (Terms){.rule = rule, .size = board->size, .opening = OPENING_SWAP2},
               SEAT_ONE);
    for (int i = 0; i < board->count; i++) {
        if (game_step(game).may_add_two)
            game_apply(game, (Event){.kind = EVENT_ADD_TWO});
        if (game_play(game, board->stones[i].point) != MOVE_OK)
            return false;
    }
    return board->count == 0 || game_step(game).kind == STEP_CHOOSE;
}
