/* One line of the board as one colour sees it, and its fours and threes. This is the plain
 * definition that threats and fouls share. */
#ifndef ENGINE_RULES_LINE_H
#define ENGINE_RULES_LINE_H

#include "engine/rules/board.h"

/* Bit i is the i-th point from `origin`. */
typedef struct {
    Point origin;
    int direction;
    int length;
    Rule rule;
    Stone color;
    uint32_t own, empty;
} Line;

typedef struct {
    uint32_t stones, win_points;
} LinePattern;

typedef struct {
    int count;
    LinePattern items[BOARD_MAX_SIZE];
} LinePatterns;

static inline int bit_count(uint32_t bits)
{
    return __builtin_popcount(bits);
}

Line line_through(const Board *board, Point point, int direction, Stone color);
uint32_t line_bit(const Line *line, Point point);
/* The point of the lowest bit. */
Point line_point(const Line *line, uint32_t bits);

/* The unbroken stones around `stone`, itself included. */
uint32_t line_run(uint32_t own, uint32_t stone);
uint32_t line_winning_stones(const Line *line);
/* Four stones within five points, and each point that makes them win. */
LinePatterns line_fours(const Line *line);
/* Three stones, and each point that makes them four in a row which win at either end. */
LinePatterns line_threes(const Line *line);

#endif
