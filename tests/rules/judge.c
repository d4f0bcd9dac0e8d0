#include "tests/rules/judge.h"

#include <string.h>

enum { MIDDLE = BOARD_MAX_SIZE };

typedef struct {
    char text[2 * MIDDLE + 2];
} LineText;

/* X is the colour in question, O the other, . an empty point and # no point. */
static LineText read_line(const Board *board, Point point, Stone color, int direction)
{
    LineText line = {""};
    for (int i = 0; i <= 2 * MIDDLE; i++) {
        Point at = point_step(point, direction, i - MIDDLE);
        Stone stone = board_contains(board, at) ? board_at(board, at) : STONE_NONE;
        line.text[i] = "#.OX"[board_contains(board, at) + (stone != STONE_NONE) + (stone == color)];
    }
    line.text[MIDDLE] = 'X';
    return line;
}

static const char *run_start(const LineText *line)
{
    const char *start = line->text + MIDDLE;
    while (start[-1] == 'X')
        start--;
    return start;
}

static size_t run_length(const LineText *line)
{
    return strspn(run_start(line), "X");
}

bool judge_wins_along(const Board *board, Point point, Stone color, int direction)
{
    LineText line = read_line(board, point, color, direction);
    size_t length = run_length(&line);
    bool shut_five = strncmp(run_start(&line) - 1, "OXXXXXO", 7) == 0;
    switch (board->rule) {
    case RULE_STANDARD:
        return length == 5;
    case RULE_RENJU:
        return color == STONE_BLACK ? length == 5 : length >= 5;
    case RULE_CARO:
        return length >= 5 && !shut_five;
    case RULE_CARO_EXACT:
        return length == 5 && !shut_five;
    default:
        return length >= 5;
    }
}

bool judge_wins(const Board *board, Point point, Stone color)
{
    bool wins = false;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        wins |= judge_wins_along(board, point, color, direction);
    return wins;
}

static bool is_straight_four(const LineText *line)
{
    const char *start = run_start(line);
    return strncmp(start - 1, ".XXXX.", 6) == 0 && start[-2] != 'X' && start[5] != 'X';
}

static int count_fours(LineText line)
{
    if (is_straight_four(&line))
        return 1;
    int count = 0;
    for (char *at = strchr(line.text, '.'); at; at = strchr(at + 1, '.')) {
        *at = 'X';
        count += run_length(&line) == 5;
        *at = '.';
    }
    return count;
}

static bool has_three(const Board *board, Point point, int direction)
{
    Board after = *board;
    board_set(&after, point, STONE_BLACK);
    LineText line = read_line(board, point, STONE_BLACK, direction);
    if (is_straight_four(&line))
        return false;
    for (char *at = strchr(line.text, '.'); at; at = strchr(at + 1, '.')) {
        Point next = point_step(point, direction, (int)(at - line.text) - MIDDLE);
        *at = 'X';
        if (is_straight_four(&line) && !judge_wins(&after, next, STONE_BLACK) &&
            judge_foul(&after, next) == FOUL_NONE)
            return true;
        *at = '.';
    }
    return false;
}

Foul judge_foul(const Board *board, Point point)
{
    if (judge_wins(board, point, STONE_BLACK))
        return FOUL_NONE;
    int fours = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        LineText line = read_line(board, point, STONE_BLACK, direction);
        if (run_length(&line) > 5)
            return FOUL_OVERLINE;
        fours += count_fours(line);
    }
    if (fours >= 2)
        return FOUL_DOUBLE_FOUR;
    int threes = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        threes += has_three(board, point, direction);
    return threes >= 2 ? FOUL_DOUBLE_THREE : FOUL_NONE;
}
