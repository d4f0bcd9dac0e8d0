#include "engine/rules/board.h"

const Point DIRECTIONS[DIRECTION_COUNT] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

const char *stone_name(Stone stone)
{
    static const char *const names[] = {"none", "black", "white"};
    return names[stone];
}

bool points_contain(const Point *points, int count, Point wanted)
{
    for (int i = 0; i < count; i++) {
        if (point_equal(points[i], wanted))
            return true;
    }
    return false;
}

bool board_size_is_valid(int size)
{
    return size >= BOARD_MIN_SIZE && size <= BOARD_MAX_SIZE;
}

void board_init(Board *board, int size)
{
    *board = (Board){.size = size};
}

static int stones_beyond(const Board *board, Point from, int direction, int sign, Stone stone)
{
    for (int count = 0;; count++) {
        Point next = point_step(from, direction, sign * (count + 1));
        if (!board_contains(board, next) || board_at(board, next) != stone)
            return count;
    }
}

int board_winning_runs(const Board *board, Point point, Stone stone, Run runs[DIRECTION_COUNT])
{
    int count = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int before = stones_beyond(board, point, direction, -1, stone);
        int length = before + 1 + stones_beyond(board, point, direction, 1, stone);
        if (length >= WIN_LENGTH)
            runs[count++] = (Run){point_step(point, direction, -before), direction, length};
    }
    return count;
}

bool board_wins_at(const Board *board, Point point, Stone stone)
{
    Run runs[DIRECTION_COUNT];
    return board_winning_runs(board, point, stone, runs) > 0;
}
