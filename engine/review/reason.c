#include "engine/review/reason.h"

#include "engine/rules/renju.h"

#include <glib.h>

static bool is_four(const Threat *threat)
{
    return threat->type != THREAT_LIVE_THREE;
}

static Board with_stone(const Board *board, Point point, Stone color)
{
    Board after = *board;
    if (board_contains(board, point)) /* else it is a pass */
        board_set(&after, point, color);
    return after;
}

/* The threat that a stone on the point would raise: a four to five, or a three to an open four. */
static bool find_raised(const Board *board, Point point, Stone color, bool four, Threat *found)
{
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Threat threats[LINE_THREATS_MAX];
        int count = threats_on_line(board, point, direction, color, threats);
        for (int i = 0; i < count; i++) {
            if (is_four(&threats[i]) == four &&
                points_contain(threats[i].win_points, threats[i].win_point_count, point)) {
                *found = threats[i];
                return true;
            }
        }
    }
    return false;
}

static Blow blow_of_pair(Point point, const Threat *first, const Threat *second)
{
    BlowKind kind = is_four(second)  ? BLOW_DOUBLE_FOUR
                    : is_four(first) ? BLOW_FOUR_THREE
                                     : BLOW_DOUBLE_THREE;
    return (Blow){kind, point, 2, {*first, *second}};
}

Blow blow_at(const Board *board, Point point, Stone color)
{
    Blow blow = {.point = point};
    if (!board_is_free(board, point))
        return blow;
    if (board_wins_at(board, point, color)) {
        blow.kind = BLOW_FIVE;
        blow.threat_count = find_raised(board, point, color, true, blow.threats);
        return blow;
    }
    Board after = with_stone(board, point, color);
    Threat threats[MOVE_THREATS_MAX];
    int count = threats_of_move(&after, point, threats);
    if (count == 0)
        return blow;
    const Threat *first = threats;
    for (int i = 1; i < count; i++)
        first = threats[i].type > first->type ? &threats[i] : first;
    if (first->type == THREAT_LIVE_FOUR)
        return (Blow){BLOW_OPEN_FOUR, point, 1, {*first}};
    const Threat *second = NULL;
    for (const Threat *other = threats; other < threats + count; other++) {
        bool apart = other->direction != first->direction || (other != first && is_four(other));
        if (apart && (!second || other->type > second->type))
            second = other;
    }
    if (second && is_four(second))
        return blow_of_pair(point, first, second);
    if (is_four(first) && renju_foul(&after, first->win_points[0], stone_other(color)) != FOUL_NONE)
        return (Blow){BLOW_FOUL_TRAP, point, 1, {*first}};
    if (second)
        return blow_of_pair(point, first, second);
    return (Blow){is_four(first) ? BLOW_FOUR : BLOW_THREE, point, 1, {*first}};
}

bool threat_is_blocked(const Board *board, const Threat *threat, Point point)
{
    if (!board_is_free(board, point))
        return false;
    Line line = line_through(board, threat->cells[0], threat->direction, threat->color);
    int steps = DIRECTIONS[line.direction].x ? point.x - line.origin.x : point.y - line.origin.y;
    if (!point_equal(point_step(line.origin, line.direction, steps), point))
        return false;
    Board after = with_stone(board, point, stone_other(threat->color));
    Threat left[LINE_THREATS_MAX];
    int count = threats_on_line(&after, point, threat->direction, threat->color, left);
    for (int i = 0; i < count; i++) {
        if (points_contain(left[i].cells, left[i].cell_count, threat->cells[1]))
            return false;
    }
    return true;
}

BlowKind blow_blocked_at(const Board *board, Point point, Stone color)
{
    BlowKind blocked = BLOW_NONE;
    for (int direction = 0; board_is_free(board, point) && direction < DIRECTION_COUNT;
         direction++) {
        Threat threats[LINE_THREATS_MAX];
        int count = threats_on_line(board, point, direction, stone_other(color), threats);
        for (int i = 0; i < count; i++) {
            if (threat_is_blocked(board, &threats[i], point))
                blocked = MAX(blocked, is_four(&threats[i]) ? BLOW_FOUR : BLOW_THREE);
        }
    }
    return blocked;
}

bool threat_find_block(const Board *board, const Threat *threat, Point *block)
{
    g_autofree Threat *left = g_new(Threat, BOARD_THREATS_MAX);
    Stone blocker = stone_other(threat->color);
    for (int i = 2; i < 2 * (WIN_LENGTH + 1); i++) { /* outwards from the middle */
        *block = point_step(threat->cells[1], threat->direction, i % 2 ? -i / 2 : i / 2);
        if (!threat_is_blocked(board, threat, *block) ||
            renju_foul(board, *block, blocker) != FOUL_NONE)
            continue;
        Board after = with_stone(board, *block, blocker);
        if (threats_on_board(&after, threat->color, left) == 0)
            return true;
    }
    return false;
}

static Reason follow_line(Cause cause, Board board, Stone winner, const Point *line, int length)
{
    Reason reason = {.cause = cause, .start = line[0], .blow.point = line[0]};
    for (int i = 0; i < length; i++) {
        if (i % 2 == 0) {
            Blow blow = blow_at(&board, line[i], winner);
            /* A five that comes later only shows that the loser gave up blocking. */
            if (blow.kind == BLOW_FIVE && i > 0)
                break;
            if (blow.kind > BLOW_FOUR) {
                reason.blow = blow;
                return reason;
            }
            bool forcing =
                blow.kind == BLOW_THREE || blow_blocked_at(&board, line[i], winner) == BLOW_FOUR;
            Approach approach = blow.kind == BLOW_FOUR ? APPROACH_FOURS
                                : forcing              ? APPROACH_THREATS
                                                       : APPROACH_QUIET;
            reason.approach = MAX(reason.approach, approach);
        }
        board = with_stone(&board, line[i], i % 2 ? stone_other(winner) : winner);
    }
    return reason;
}

static bool find_blocked_by_both(const Board *board, Stone mover, Point move, Point better,
                                 Threat *found)
{
    for (int direction = 0; board_contains(board, move) && direction < DIRECTION_COUNT;
         direction++) {
        Threat threats[LINE_THREATS_MAX];
        int count = threats_on_line(board, move, direction, stone_other(mover), threats);
        for (int i = 0; i < count; i++) {
            if (!is_four(&threats[i]) && threat_is_blocked(board, &threats[i], move) &&
                threat_is_blocked(board, &threats[i], better)) {
                *found = threats[i];
                return true;
            }
        }
    }
    return false;
}

Reason reason_for_loss(const Board *board, Stone mover, Point move, const Point *better,
                       const Point *line, int length)
{
    if (length == 0)
        return (Reason){.cause = CAUSE_FOUL, .start = move, .blow.point = move};
    Stone winner = stone_other(mover);
    Board after = with_stone(board, move, mover);
    Reason reason = follow_line(CAUSE_ALLOWED, after, winner, line, length);
    bool five = reason.blow.kind == BLOW_FIVE;
    bool raises = reason.approach == APPROACH_AT_ONCE && reason.blow.kind >= BLOW_OPEN_FOUR;
    if (raises && find_raised(board, line[0], winner, five, &reason.standing)) {
        reason.cause = five ? CAUSE_FOUR_LEFT : CAUSE_THREE_LEFT;
        reason.own = blow_at(board, move, mover).kind;
    } else if (better && find_blocked_by_both(board, mover, move, *better, &reason.standing)) {
        reason.cause = CAUSE_WRONG_BLOCK;
    }
    return reason;
}

Reason reason_for_miss(const Board *board, Stone mover, const Point *line, int length)
{
    return follow_line(CAUSE_MISSED, *board, mover, line, length);
}

const char *cause_name(Cause cause)
{
    static const char *const names[] = {"opinion",     "foul",    "four_left", "three_left",
                                        "wrong_block", "allowed", "missed"};
    return names[cause];
}

const char *blow_name(BlowKind kind)
{
    static const char *const names[BLOW_COUNT] = {"none",         "three",      "four",
                                                  "double_three", "four_three", "foul_trap",
                                                  "double_four",  "open_four",  "five"};
    return names[kind];
}
