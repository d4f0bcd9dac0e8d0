#include "engine/rules/renju.h"

const char *foul_name(Foul foul)
{
    static const char *const names[] = {"none", "overline", "double_four", "double_three"};
    return names[foul];
}

static void add_line(FoulLines *found, const Line *line, uint32_t stones)
{
    int length = 32 - __builtin_clz(stones) - __builtin_ctz(stones);
    found->lines[found->count++] = (Run){line_point(line, stones), line->direction, length};
}

static bool find_overline(const Line *lines, int count, Point point, FoulLines *found)
{
    *found = (FoulLines){.foul = FOUL_OVERLINE};
    for (int i = 0; i < count; i++) {
        uint32_t run = line_run(lines[i].own, line_bit(&lines[i], point));
        if (bit_count(run) > WIN_LENGTH)
            add_line(found, &lines[i], run);
    }
    return found->count > 0;
}

static bool find_double_four(const Line *lines, int count, Point point, FoulLines *found)
{
    *found = (FoulLines){.foul = FOUL_DOUBLE_FOUR};
    int four_count = 0;
    for (int i = 0; i < count; i++) {
        LinePatterns fours = line_fours(&lines[i]);
        uint32_t stones = 0;
        for (int j = 0; j < fours.count; j++) {
            if (fours.items[j].stones & line_bit(&lines[i], point)) {
                stones |= fours.items[j].stones;
                four_count++;
            }
        }
        if (stones)
            add_line(found, &lines[i], stones);
    }
    return four_count >= 2;
}

static LinePattern threes_through(const Line *line, Point point)
{
    LinePatterns threes = line_threes(line);
    LinePattern all = {0, 0};
    for (int i = 0; i < threes.count; i++) {
        if (threes.items[i].stones & line_bit(line, point)) {
            all.stones |= threes.items[i].stones;
            all.win_points |= threes.items[i].win_points;
        }
    }
    return all;
}

static bool find_double_three(const Board *board, const Line *lines, int count, Point point,
                              FoulLines *found)
{
    *found = (FoulLines){.foul = FOUL_DOUBLE_THREE};
    LinePattern threes[DIRECTION_COUNT];
    int apparent = 0;
    for (int i = 0; i < count; i++) {
        threes[i] = threes_through(&lines[i], point);
        apparent += threes[i].stones != 0;
    }
    if (apparent < 2)
        return false;
    Board after = *board;
    board_set(&after, point, STONE_BLACK);
    for (int i = 0; i < count; i++) {
        if (renju_playable_points(&after, &lines[i], threes[i].win_points))
            add_line(found, &lines[i], threes[i].stones);
    }
    return found->count >= 2;
}

/* The other black stones that could share a five with the point. */
static int stones_in_reach(const Board *board, Point point, int direction)
{
    int count = 0;
    for (int side = -1; side <= 1; side += 2) {
        for (int step = 1; step < WIN_LENGTH; step++) {
            Point at = point_step(point, direction, side * step);
            if (!board_contains(board, at) || board_at(board, at) == STONE_WHITE)
                break;
            count += board_at(board, at) == STONE_BLACK;
        }
    }
    return count;
}

/* The lines through the point, with its stone on them, that hold enough for a three. None, if they
 * are too few for a foul: that takes two such lines, or one with four other stones in reach. */
static int busy_lines(const Board *board, Point point, Line lines[DIRECTION_COUNT])
{
    int stones[DIRECTION_COUNT];
    int pairs = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        stones[direction] = stones_in_reach(board, point, direction);
        pairs += stones[direction] / 2;
    }
    int count = 0;
    for (int direction = 0; pairs >= 2 && direction < DIRECTION_COUNT; direction++) {
        if (stones[direction] < 2)
            continue;
        Line line = line_through(board, point, direction, STONE_BLACK);
        line.own |= line_bit(&line, point);
        line.empty &= ~line.own;
        lines[count++] = line;
    }
    return count;
}

FoulLines renju_foul_lines(const Board *board, Point point, Stone color)
{
    if (!rule_has_fouls(board->rule, color))
        return (FoulLines){0};
    Line lines[DIRECTION_COUNT];
    int count = busy_lines(board, point, lines);
    if (count == 0 || board_wins_at(board, point, color))
        return (FoulLines){0};
    FoulLines found;
    if (find_overline(lines, count, point, &found) ||
        find_double_four(lines, count, point, &found) ||
        find_double_three(board, lines, count, point, &found))
        return found;
    return (FoulLines){0};
}

Foul renju_foul(const Board *board, Point point, Stone color)
{
    return renju_foul_lines(board, point, color).foul;
}

uint32_t renju_playable_points(const Board *board, const Line *line, uint32_t points)
{
    uint32_t playable = 0;
    for (; points; points &= points - 1) {
        Point point = line_point(line, points);
        if (!board_wins_at(board, point, STONE_BLACK) &&
            renju_foul(board, point, STONE_BLACK) == FOUL_NONE)
            playable |= line_bit(line, point);
    }
    return playable;
}
