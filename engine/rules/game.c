#include "engine/rules/game.h"

const char *result_name(Result result)
{
    static const char *const names[] = {"playing", "black", "white", "draw"};
    return names[result];
}

Stone result_winner(Result result)
{
    if (result == RESULT_BLACK)
        return STONE_BLACK;
    return result == RESULT_WHITE ? STONE_WHITE : STONE_NONE;
}

const char *move_verdict_text(MoveVerdict verdict)
{
    static const char *const texts[] = {"is legal", "is off the board",
                                        "is on a point that is already taken",
                                        "comes after the round has ended"};
    return texts[verdict];
}

void game_init(Game *game, int size)
{
    *game = (Game){.board.size = size};
}

Stone game_to_move(const Game *game)
{
    return stone_of_move(game->count);
}

MoveVerdict game_judge(const Game *game, Point point)
{
    if (game->result != RESULT_PLAYING)
        return MOVE_AFTER_END;
    if (!board_contains(&game->board, point))
        return MOVE_OFF_BOARD;
    return board_at(&game->board, point) == STONE_NONE ? MOVE_OK : MOVE_OCCUPIED;
}

MoveVerdict game_play(Game *game, Point point)
{
    MoveVerdict verdict = game_judge(game, point);
    if (verdict != MOVE_OK)
        return verdict;
    Stone stone = game_to_move(game);
    board_set(&game->board, point, stone);
    game->moves[game->count++] = point;
    if (board_wins_at(&game->board, point, stone))
        game->result = stone == STONE_BLACK ? RESULT_BLACK : RESULT_WHITE;
    else if (game->count == game->board.size * game->board.size)
        game->result = RESULT_DRAW;
    return MOVE_OK;
}

void game_truncate(Game *game, int count)
{
    while (game->count > count && game->count > 0) {
        game->count--;
        board_set(&game->board, game->moves[game->count], STONE_NONE);
        game->moves[game->count] = (Point){0, 0};
        game->result = RESULT_PLAYING;
    }
}

int game_winning_runs(const Game *game, Run runs[DIRECTION_COUNT])
{
    Stone winner = result_winner(game->result);
    if (winner == STONE_NONE)
        return 0;
    return board_winning_runs(&game->board, game->moves[game->count - 1], winner, runs);
}

int game_winning_stones(const Game *game, Point stones[WINNING_STONES_MAX])
{
    Run runs[DIRECTION_COUNT];
    int run_count = game_winning_runs(game, runs);
    int count = 0;
    for (int i = 0; i < run_count; i++) {
        for (int step = 0; step < runs[i].length; step++) {
            Point stone = point_step(runs[i].first, runs[i].direction, step);
            if (!points_contain(stones, count, stone))
                stones[count++] = stone;
        }
    }
    return count;
}
