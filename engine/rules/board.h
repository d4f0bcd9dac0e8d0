/* Stones on a grid. x runs right and y runs down from the top left. */
#ifndef ENGINE_RULES_BOARD_H
#define ENGINE_RULES_BOARD_H

#include "engine/rules/rule.h"

#include <stdint.h>

enum {
    BOARD_MIN_SIZE = 9,
    BOARD_MAX_SIZE = 22,
    BOARD_DEFAULT_SIZE = 15,
    BOARD_MAX_POINTS = BOARD_MAX_SIZE * BOARD_MAX_SIZE,
    DIRECTION_COUNT = 4,
    SYMMETRY_COUNT = 8,
};

typedef struct {
    int x, y;
} Point;

typedef struct {
    int size;
    Rule rule;
    uint8_t cells[BOARD_MAX_POINTS]; /* cells[y * size + x] is a Stone */
} Board;

/* Consecutive points of one line. */
typedef struct {
    Point first;
    int direction;
    int length;
} Run;

/* Each points to higher x, or to higher y in a column. */
extern const Point DIRECTIONS[DIRECTION_COUNT];

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Point point_step(Point from, int direction, int steps)
{
    return (Point){from.x + DIRECTIONS[direction].x * steps,
                   from.y + DIRECTIONS[direction].y * steps};
}

static inline bool board_contains(const Board *board, Point point)
{
    return point.x >= 0 && point.y >= 0 && point.x < board->size && point.y < board->size;
}

/* The point must be on the board. */
static inline Stone board_at(const Board *board, Point point)
{
    return (Stone)board->cells[point.y * board->size + point.x];
}

static inline void board_set(Board *board, Point point, Stone stone)
{
    board->cells[point.y * board->size + point.x] = (uint8_t)stone;
}

static inline bool board_is_free(const Board *board, Point point)
{
    return board_contains(board, point) && board_at(board, point) == STONE_NONE;
}

bool points_contain(const Point *points, int count, Point wanted);
/* One of the turns and mirrors of the board. Symmetry 0 changes nothing. */
Point point_turned(Point point, int size, int symmetry);

bool board_size_is_valid(int size);
/* Empty, and free-style. */
void board_init(Board *board, int size);
/* On an even size, the middle point that is lowest and farthest right. */
Point board_center(const Board *board);
int board_stone_count(const Board *board);

/* The winning runs that `stone` has, or would have, at `point`. Returns how many. */
int board_winning_runs(const Board *board, Point point, Stone stone, Run runs[DIRECTION_COUNT]);
bool board_wins_at(const Board *board, Point point, Stone stone);

#endif
