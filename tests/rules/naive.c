#include "tests/rules/naive.h"

#include "tests/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FOUND_MAX = 32 };

typedef struct {
    int length;
    char text[BOARD_MAX_SIZE + 1];
    Point points[BOARD_MAX_SIZE];
    Threat blank;
} TextLine;

void listing_add(Listing *listing, const Threat *threats, int count)
{
    for (int i = 0; i < count; i++) {
        const Threat *threat = &threats[i];
        assert_true(listing->count < (int)(sizeof listing->items / sizeof *listing->items));
        char *text = listing->items[listing->count++];
        text += sprintf(text, "%s %s", stone_name(threat->color), threat_type_name(threat->type));
        for (int at = 0; at < threat->cell_count; at++)
            text += sprintf(text, " %d,%d", threat->cells[at].x, threat->cells[at].y);
        for (int at = 0; at < threat->win_point_count; at++)
            text += sprintf(text, " >%d,%d", threat->win_points[at].x, threat->win_points[at].y);
    }
}

static int compare_items(const void *a, const void *b)
{
    return strcmp(a, b);
}

void assert_listings_equal(Listing *a, Listing *b)
{
    qsort(a->items, (size_t)a->count, sizeof *a->items, compare_items);
    qsort(b->items, (size_t)b->count, sizeof *b->items, compare_items);
    for (int i = 0; i < a->count && i < b->count; i++)
        assert_string_equal(a->items[i], b->items[i]);
    assert_int_equal(a->count, b->count);
}

static TextLine text_line(const Board *board, Point through, int direction, Stone color)
{
    TextLine line = {.blank = {.color = color, .direction = direction}};
    for (int steps = -board->size; steps <= board->size; steps++) {
        Point point = point_step(through, direction, steps);
        if (!board_contains(board, point))
            continue;
        Stone stone = board_at(board, point);
        line.points[line.length] = point;
        line.text[line.length++] = ".OX"[(stone != STONE_NONE) + (stone == color)];
    }
    return line;
}

static bool all_among(const Point *points, int count, const Point *among, int among_count)
{
    for (int i = 0; i < count; i++) {
        if (!points_contain(among, among_count, points[i]))
            return false;
    }
    return true;
}

static bool cells_within(const Threat *inner, const Threat *outer)
{
    return all_among(inner->cells, inner->cell_count, outer->cells, outer->cell_count);
}

/* Tries a stone on each empty point, and gathers the stones that it turns into `goal`. */
static int grow_into(TextLine line, const char *goal, Threat found[FOUND_MAX])
{
    int count = 0;
    int width = (int)strlen(goal);
    for (int empty = 0; empty < line.length; empty++) {
        if (line.text[empty] != '.')
            continue;
        line.text[empty] = 'X';
        for (int start = empty < width ? 0 : empty - width + 1; start <= empty; start++) {
            if (strncmp(line.text + start, goal, (size_t)width) != 0)
                continue;
            Threat threat = line.blank;
            for (int at = start; at < start + width; at++) {
                if (at != empty && line.text[at] == 'X')
                    threat.cells[threat.cell_count++] = line.points[at];
            }
            int same = 0;
            while (same < count && !cells_within(&threat, &found[same]))
                same++;
            if (same == count)
                found[count++] = threat;
            found[same].win_points[found[same].win_point_count++] = line.points[empty];
        }
        line.text[empty] = '.';
    }
    return count;
}

static int distance(Point a, Point b)
{
    return a.x == b.x ? abs(a.y - b.y) : abs(a.x - b.x);
}

static int compare_fours(const void *first, const void *second)
{
    const Threat *a = first;
    const Threat *b = second;
    if (a->win_point_count != b->win_point_count)
        return b->win_point_count - a->win_point_count;
    int longer = distance(a->cells[0], a->cells[3]) - distance(b->cells[0], b->cells[3]);
    if (longer != 0)
        return longer;
    return a->cells[0].x != b->cells[0].x ? a->cells[0].x - b->cells[0].x
                                          : a->cells[0].y - b->cells[0].y;
}

static bool touches_five(const TextLine *line, const Threat *threat)
{
    for (const char *five = strstr(line->text, "XXXXX"); five; five = strstr(five + 1, "XXXXX")) {
        for (int i = 0; i < threat->cell_count; i++) {
            if (points_contain(line->points + (five - line->text), WIN_LENGTH, threat->cells[i]))
                return true;
        }
    }
    return false;
}

int naive_threats_on_line(const Board *board, Point through, int direction, Stone color,
                          Threat *threats)
{
    TextLine line = text_line(board, through, direction, color);
    Threat fours[FOUND_MAX];
    Threat threes[FOUND_MAX];
    int four_count = grow_into(line, "XXXXX", fours);
    int three_count = grow_into(line, ".XXXX.", threes);
    qsort(fours, (size_t)four_count, sizeof *fours, compare_fours);
    Point reported[2 * FOUND_MAX];
    int reported_count = 0;
    int count = 0;
    for (Threat *four = fours; four < fours + four_count; four++) {
        if (touches_five(&line, four) ||
            all_among(four->win_points, four->win_point_count, reported, reported_count))
            continue;
        for (int i = 0; i < four->win_point_count; i++)
            reported[reported_count++] = four->win_points[i];
        four->type = four->win_point_count == 2 ? THREAT_LIVE_FOUR : THREAT_DEAD_FOUR;
        threats[count++] = *four;
    }
    for (int i = 0; i < three_count; i++) {
        bool inside = false;
        for (int four = 0; four < four_count; four++)
            inside |= cells_within(&threes[i], &fours[four]);
        if (!inside)
            threats[count++] = threes[i];
    }
    return count;
}

int naive_threats_on_board(const Board *board, Stone color, Threat *threats)
{
    int count = 0;
    int last = board->size - 1;
    for (int i = 0; i <= last; i++) {
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            if (direction != 1)
                count +=
                    naive_threats_on_line(board, (Point){0, i}, direction, color, threats + count);
            if (direction == 1 || (direction > 1 && i > 0))
                count += naive_threats_on_line(board, (Point){i, direction == 3 ? last : 0},
                                               direction, color, threats + count);
        }
    }
    return count;
}

static bool brings_win_point(const Board *board, Point move, const Threat *four)
{
    Board before = *board;
    board_set(&before, move, STONE_NONE);
    Threat old[FOUND_MAX];
    int count = grow_into(text_line(&before, move, four->direction, four->color), "XXXXX", old);
    for (int at = 0; at < four->win_point_count; at++) {
        bool had = false;
        for (int i = 0; i < count; i++)
            had |= points_contain(old[i].win_points, old[i].win_point_count, four->win_points[at]);
        if (!had)
            return true;
    }
    return false;
}

int naive_threats_of_move(const Board *board, Point move, Threat *threats)
{
    Stone color = board_at(board, move);
    int count = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        TextLine line = text_line(board, move, direction, color);
        if (strstr(line.text, "XXXXX"))
            return 0;
        Threat all[FOUND_MAX];
        int all_count = naive_threats_on_line(board, move, direction, color, all);
        for (int i = 0; i < all_count; i++) {
            if (points_contain(all[i].cells, all[i].cell_count, move) &&
                (all[i].type == THREAT_LIVE_THREE || brings_win_point(board, move, &all[i])))
                threats[count++] = all[i];
        }
    }
    return count;
}

Shape naive_shape(const Threat *threats, int count)
{
    int of_type[3] = {0};
    int directions = 0;
    for (int i = 0; i < count; i++) {
        of_type[threats[i].type]++;
        directions |= 1 << threats[i].direction;
    }
    if ((directions & (directions - 1)) || of_type[THREAT_DEAD_FOUR] > 1)
        return SHAPE_DOUBLE_THREAT;
    if (of_type[THREAT_LIVE_FOUR])
        return SHAPE_OPEN_FOUR;
    if (of_type[THREAT_DEAD_FOUR])
        return SHAPE_FOUR;
    return count ? SHAPE_OPEN_THREE : SHAPE_NONE;
}

int naive_winning_stones(const Board *board, Point *stones)
{
    int count = 0;
    for (int i = 0; i < board->size * board->size * DIRECTION_COUNT; i++) {
        int direction = i % DIRECTION_COUNT;
        Point start = {i / DIRECTION_COUNT % board->size, i / DIRECTION_COUNT / board->size};
        Stone color = board_at(board, start);
        int length = 0;
        while (color != STONE_NONE && board_contains(board, point_step(start, direction, length)) &&
               board_at(board, point_step(start, direction, length)) == color)
            length++;
        for (int step = 0; length >= WIN_LENGTH && step < length; step++) {
            if (!points_contain(stones, count, point_step(start, direction, step)))
                stones[count++] = point_step(start, direction, step);
        }
    }
    return count;
}

static int threats_at(const Game *round, int move, Threat *threats)
{
    Game earlier = *round;
    game_truncate(&earlier, move);
    return naive_threats_of_move(&earlier.board, round->moves[move - 1], threats);
}

/* The move that decided the round, if it was won with this four. */
static int decider_of(const Game *round, const Threat *four)
{
    int made = round->count;
    while (!points_contain(four->cells, four->cell_count, round->moves[made - 1]))
        made--;
    Threat grown[FOUND_MAX];
    if (naive_shape(grown, threats_at(round, made, grown)) != SHAPE_OPEN_FOUR)
        return made;
    for (int move = made - 2; move > 0; move -= 2) {
        Threat threats[FOUND_MAX];
        int count = threats_at(round, move, threats);
        for (int i = 0; naive_shape(threats, count) == SHAPE_DOUBLE_THREAT && i < count; i++) {
            if (threats[i].type == THREAT_LIVE_THREE && cells_within(&threats[i], &grown[0]))
                return move;
        }
    }
    return made;
}

int naive_deciding_move(const Game *round)
{
    Point last = round->moves[round->count - 1];
    Board before = round->board;
    board_set(&before, last, STONE_NONE);
    int earliest = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Threat fours[FOUND_MAX];
        int count = grow_into(
            text_line(&before, last, direction, game_color_of_move(round, round->count - 1)),
            "XXXXX", fours);
        for (int i = 0; i < count; i++) {
            if (!points_contain(fours[i].win_points, fours[i].win_point_count, last))
                continue;
            int move = decider_of(round, &fours[i]);
            earliest = earliest == 0 || move < earliest ? move : earliest;
        }
    }
    return earliest;
}
