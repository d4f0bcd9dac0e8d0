#include "engine/rules/board.h"

const Point DIRECTIONS[DIRECTION_COUNT] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

bool points_contain(const Point *points, int count, Point wanted)
{
    for (int i = 0; i < count; i++) {
        if (point_equal(points[i], wanted))
            return true;
    }
    return false;
}

Point point_turned(Point point, int size, int symmetry)
{
    if (symmetry & 1)
        point.x = size - 1 - point.x;
    if (symmetry & 2)
        point.y = size - 1 - point.y;
    return symmetry & 4 ? (Point){point.y, point.x} : point;
}

bool board_size_is_valid(int size)
{
    return size >= BOARD_MIN_SIZE && size <= BOARD_MAX_SIZE;
}

void board_init(Board *board, int size)
{
    *board = (Board){.size = size};
}

Point board_center(const Board *board)
{
    return (Point){board->size / 2, board->size / 2};
}

int board_stone_count(const Board *board)
{
    int count = 0;
    for (int i = 0; i < board->size * board->size; i++)
        count += board->cells[i] != STONE_NONE;
    return count;
}

static bool holds(const Board *board, Point point, Stone stone)
{
    return board_contains(board, point) && board_at(board, point) == stone;
}

static int stones_beyond(const Board *board, Point from, int direction, int sign, Stone stone)
{
    int count = 0;
    while (holds(board, point_step(from, direction, sign * (count + 1)), stone))
        count++;
    return count;
}

int board_winning_runs(const Board *board, Point point, Stone stone, Run runs[DIRECTION_COUNT])
{
    int count = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int before = stones_beyond(board, point, direction, -1, stone);
        int length = before + 1 + stones_beyond(board, point, direction, 1, stone);
        if (length < WIN_LENGTH)
            continue;
        Point first = point_step(point, direction, -before);
        bool shut = holds(board, point_step(first, direction, -1), stone_other(stone)) &&
                    holds(board, point_step(first, direction, length), stone_other(stone));
        if (rule_line_wins(board->rule, stone, length, shut))
            runs[count++] = (Run){first, direction, length};
    }
    return count;
}

bool board_wins_at(const Board *board, Point point, Stone stone)
{
    Run runs[DIRECTION_COUNT];
    return board_winning_runs(board, point, stone, runs) > 0;
}
