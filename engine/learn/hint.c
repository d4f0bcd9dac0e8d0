#include "engine/learn/hint.h"

#include "engine/rules/threats.h"

static int threats_made(Board board, Point move, Stone color, Threat threats[MOVE_THREATS_MAX])
{
    board_set(&board, move, color);
    return threats_of_move(&board, move, threats);
}

Force hint_force(const Board *board, Point move, Stone color)
{
    if (board_wins_at(board, move, color))
        return FORCE_FIVE;
    Threat threats[MOVE_THREATS_MAX];
    int count = threats_made(*board, move, color, threats);
    for (int i = 0; i < count; i++)
        if (threats[i].type != THREAT_LIVE_THREE)
            return FORCE_FOUR;
    return count ? FORCE_THREE : FORCE_NONE;
}

static int stones_of_run(const Board *board, Run run, Point *stones)
{
    int count = 0;
    for (int i = 0; i < run.length; i++)
        if (!board_is_free(board, point_step(run.first, run.direction, i)))
            stones[count++] = point_step(run.first, run.direction, i);
    return count;
}

static int stones_in_line(const Board *board, Point move, Stone color, Point *stones)
{
    int count = 0;
    for (int ray = 0; ray < 2 * DIRECTION_COUNT; ray++) {
        for (int steps = 1; steps < WIN_LENGTH; steps++) {
            Point point = point_step(move, ray / 2, ray % 2 ? steps : -steps);
            if (!board_contains(board, point) || board_at(board, point) == stone_other(color))
                break;
            if (board_at(board, point) == color)
                stones[count++] = point;
        }
    }
    return count;
}

int hint_stones(const Board *board, Point move, Stone color, Point stones[BOARD_MAX_POINTS])
{
    Run runs[DIRECTION_COUNT];
    if (board_winning_runs(board, move, color, runs) > 0)
        return stones_of_run(board, runs[0], stones);
    Threat threats[MOVE_THREATS_MAX];
    int count = 0;
    for (int i = threats_made(*board, move, color, threats) - 1; i >= 0; i--) {
        for (int j = 0; j < threats[i].cell_count; j++) {
            Point stone = threats[i].cells[j];
            if (!point_equal(stone, move) && !points_contain(stones, count, stone))
                stones[count++] = stone;
        }
    }
    return count ? count : stones_in_line(board, move, color, stones);
}
