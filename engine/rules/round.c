#include "engine/rules/round.h"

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

void round_init(Round *round, int size)
{
    *round = (Round){.board.size = size};
}

Stone round_to_move(const Round *round)
{
    return stone_of_move(round->count);
}

MoveVerdict round_judge(const Round *round, Point point)
{
    if (round->result != RESULT_PLAYING)
        return MOVE_AFTER_END;
    if (!board_contains(&round->board, point))
        return MOVE_OFF_BOARD;
    return board_at(&round->board, point) == STONE_NONE ? MOVE_OK : MOVE_OCCUPIED;
}

MoveVerdict round_play(Round *round, Point point)
{
    MoveVerdict verdict = round_judge(round, point);
    if (verdict != MOVE_OK)
        return verdict;
    Stone stone = round_to_move(round);
    board_set(&round->board, point, stone);
    round->moves[round->count++] = point;
    if (board_wins_at(&round->board, point, stone))
        round->result = stone == STONE_BLACK ? RESULT_BLACK : RESULT_WHITE;
    else if (round->count == round->board.size * round->board.size)
        round->result = RESULT_DRAW;
    return MOVE_OK;
}

void round_truncate(Round *round, int count)
{
    while (round->count > count && round->count > 0) {
        round->count--;
        board_set(&round->board, round->moves[round->count], STONE_NONE);
        round->moves[round->count] = (Point){0, 0};
        round->result = RESULT_PLAYING;
    }
}

int round_winning_runs(const Round *round, Run runs[DIRECTION_COUNT])
{
    Stone winner = result_winner(round->result);
    if (winner == STONE_NONE)
        return 0;
    return board_winning_runs(&round->board, round->moves[round->count - 1], winner, runs);
}

int round_winning_stones(const Round *round, Point stones[WINNING_STONES_MAX])
{
    Run runs[DIRECTION_COUNT];
    int run_count = round_winning_runs(round, runs);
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
