#include "engine/rules/line.h"

Line line_through(const Board *board, Point point, int direction, Stone color)
{
    Line line = {.origin = point, .direction = direction, .rule = board->rule, .color = color};
    while (board_contains(board, point_step(line.origin, direction, -1)))
        line.origin = point_step(line.origin, direction, -1);
    for (Point at = line.origin; board_contains(board, at); at = point_step(at, direction, 1)) {
        line.own |= (uint32_t)(board_at(board, at) == color) << line.length;
        line.empty |= (uint32_t)(board_at(board, at) == STONE_NONE) << line.length;
        line.length++;
    }
    return line;
}

uint32_t line_bit(const Line *line, Point point)
{
    return 1U << (DIRECTIONS[line->direction].x ? point.x - line->origin.x
                                                : point.y - line->origin.y);
}

Point line_point(const Line *line, uint32_t bits)
{
    return point_step(line->origin, line->direction, __builtin_ctz(bits));
}

uint32_t line_run(uint32_t own, uint32_t stone)
{
    uint32_t run = stone;
    for (uint32_t shorter = 0; run != shorter; run |= (run << 1 | run >> 1) & own)
        shorter = run;
    return run;
}

/* Whether these consecutive points, once they all hold own stones, lie in a winning run. */
static bool wins_with(const Line *line, uint32_t points)
{
    uint32_t run = line_run(line->own, points);
    uint32_t opposing = ((1U << line->length) - 1) & ~(line->own | line->empty);
    bool shut = bit_count((run << 1 | run >> 1) & opposing) == 2;
    return rule_line_wins(line->rule, line->color, bit_count(run), shut);
}

uint32_t line_winning_stones(const Line *line)
{
    uint32_t stones = 0;
    for (int start = 0; start + WIN_LENGTH <= line->length; start++) {
        uint32_t window = 0x1FU << start;
        if ((line->own & window) == window && wins_with(line, window))
            stones |= window;
    }
    return stones;
}

static void patterns_add(LinePatterns *patterns, uint32_t stones, uint32_t win_point)
{
    for (int i = 0; i < patterns->count; i++) {
        if (patterns->items[i].stones == stones) {
            patterns->items[i].win_points |= win_point;
            return;
        }
    }
    patterns->items[patterns->count++] = (LinePattern){stones, win_point};
}

LinePatterns line_fours(const Line *line)
{
    LinePatterns fours = {0};
    for (int start = 0; start + WIN_LENGTH <= line->length; start++) {
        uint32_t window = 0x1FU << start;
        if (bit_count(line->own & window) == 4 && (line->empty & window) && wins_with(line, window))
            patterns_add(&fours, line->own & window, line->empty & window);
    }
    return fours;
}

LinePatterns line_threes(const Line *line)
{
    LinePatterns threes = {0};
    for (int start = 0; start + WIN_LENGTH < line->length; start++) {
        uint32_t ends = 0x21U << start;
        uint32_t inside = 0x1EU << start;
        if ((line->empty & ends) == ends && bit_count(line->own & inside) == 3 &&
            (line->empty & inside) && wins_with(line, 0x1FU << start) &&
            wins_with(line, 0x3EU << start))
            patterns_add(&threes, line->own & inside, line->empty & inside);
    }
    return threes;
}
