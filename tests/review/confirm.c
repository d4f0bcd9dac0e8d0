#include "tests/review/confirm.h"

#include "engine/review/findings.h"
#include "tests/rules/judge.h"

#include <stdlib.h>

static Board with_stone(Board board, Point point, Stone color)
{
    if (!point_is_pass(point))
        board_set(&board, point, color);
    return board;
}

static bool is_playable(const Board *board, Point point, Stone color)
{
    bool may_foul = board->rule == RULE_RENJU && color == STONE_BLACK;
    return board_is_free(board, point) && !judge_wins(board, point, color) &&
           (!may_foul || judge_foul(board, point) == FOUL_NONE);
}

/* The points that win along a line, in one five with all the stones. */
static int count_fives(const Board *board, const Point *stones, int count, int direction,
                       Stone color, Point *five)
{
    int found = 0;
    for (int steps = -4; steps <= 4; steps++) {
        Point point = point_step(stones[0], direction, steps);
        bool near = board_is_free(board, point);
        for (int i = 0; i < count; i++)
            near &= MAX(abs(point.x - stones[i].x), abs(point.y - stones[i].y)) < WIN_LENGTH;
        if (near && judge_wins_along(board, point, color, direction)) {
            *five = point;
            found++;
        }
    }
    return found;
}

/* Whether one more stone gives them two ways to five. */
static bool can_open(const Board *board, const Point *stones, int count, int direction, Stone color)
{
    Point all[4];
    Point five;
    for (int i = 0; i < count; i++)
        all[i] = stones[i];
    for (int steps = -3; steps <= 3; steps++) {
        all[count] = point_step(stones[0], direction, steps);
        if (!is_playable(board, all[count], color))
            continue;
        Board after = with_stone(*board, all[count], color);
        for (int back = 0; back < 4; back++) {
            Point row[4];
            int matched = 0;
            bool whole = true;
            for (int i = 0; i < 4; i++) {
                row[i] = point_step(stones[0], direction, i - back);
                whole &= board_contains(board, row[i]) && board_at(&after, row[i]) == color;
                matched += points_contain(all, count + 1, row[i]);
            }
            if (whole && matched == count + 1 &&
                count_fives(&after, row, 4, direction, color, &five) == 2)
                return true;
        }
    }
    return false;
}

static bool stands(const Board *board, const Threat *threat)
{
    Point five;
    for (int i = 0; i < threat->cell_count; i++) {
        if (board_at(board, threat->cells[i]) != threat->color)
            return false;
    }
    return threat->cell_count == 4
               ? count_fives(board, threat->cells, 4, threat->direction, threat->color, &five) > 0
               : can_open(board, threat->cells, 3, threat->direction, threat->color);
}

static bool makes_threat(const Board *board, Point point, Stone color, bool or_three)
{
    Board after = with_stone(*board, point, color);
    Point five;
    for (int direction = 0; !point_is_pass(point) && direction < DIRECTION_COUNT; direction++) {
        if (count_fives(&after, &point, 1, direction, color, &five) > 0 ||
            (or_three && can_open(&after, &point, 1, direction, color)))
            return true;
    }
    return false;
}

static bool blow_is_true(const Board *board, const Blow *blow, Stone color)
{
    static const int stones[BLOW_COUNT][2] = {[BLOW_DOUBLE_THREE] = {3, 3},
                                              [BLOW_FOUR_THREE] = {4, 3},
                                              [BLOW_FOUL_TRAP] = {4},
                                              [BLOW_DOUBLE_FOUR] = {4, 4},
                                              [BLOW_OPEN_FOUR] = {4}};
    if (blow->kind == BLOW_FIVE)
        return judge_wins(board, blow->point, color);
    Board after = with_stone(*board, blow->point, color);
    const Threat *threats = blow->threats;
    for (int i = 0; i < 2 && stones[blow->kind][i] > 0; i++) {
        if (threats[i].cell_count != stones[blow->kind][i] || threats[i].color != color ||
            !points_contain(threats[i].cells, threats[i].cell_count, blow->point) ||
            !stands(&after, &threats[i]))
            return false;
    }
    Point five;
    int fives = count_fives(&after, &blow->point, 1, threats[0].direction, color, &five);
    if (blow->kind == BLOW_FOUL_TRAP)
        return board->rule == RULE_RENJU && color == STONE_WHITE && fives == 1 &&
               judge_foul(&after, five) != FOUL_NONE;
    bool in_one_line = blow->kind == BLOW_OPEN_FOUR || threats[0].direction == threats[1].direction;
    return stones[blow->kind][0] > 0 && (!in_one_line || fives > 1);
}

/* Under Caro that may be done by shutting it in. */
static bool blocks_five(const Board *board, Point point, Stone owner)
{
    Board after = with_stone(*board, point, stone_other(owner));
    for (int i = 0; i < board->size * board->size; i++) {
        Point five = {i % board->size, i / board->size};
        if (board_is_free(board, five) && judge_wins(board, five, owner) &&
            (point_equal(five, point) || !judge_wins(&after, five, owner)))
            return true;
    }
    return false;
}

static bool fits_approach(const Board *board, Point point, Stone color, Approach approach)
{
    if (approach == APPROACH_THREATS)
        return makes_threat(board, point, color, true) ||
               blocks_five(board, point, stone_other(color));
    return approach == APPROACH_QUIET ||
           (approach == APPROACH_FOURS && makes_threat(board, point, color, false));
}

static const char *false_claim_of_line(const Game *played, const Moment *moment)
{
    const Reason *reason = &moment->reason;
    Game game = *played;
    game_truncate(&game, moment_line_start(moment));
    Stone winner = reason->cause == CAUSE_MISSED ? moment->color : stone_other(moment->color);
    bool reached = reason->blow.kind == BLOW_NONE;
    if (!point_equal(reason->start, moment->line.moves[0]))
        return "the win starts elsewhere";
    for (int i = 0; i < moment->line.length; i++) {
        Point point = moment->line.moves[i];
        if (!reached && game_to_move(&game) == winner) {
            reached = point_equal(point, reason->blow.point);
            if (reached && !blow_is_true(&game.board, &reason->blow, winner))
                return "the stone does not make that shape";
            if (!reached && !fits_approach(&game.board, point, winner, reason->approach))
                return "the stones before it are not as forcing as that";
        }
        if (play_move(&game, point) != MOVE_OK)
            return "the line cannot be played";
    }
    if (!reached)
        return "the shape is not in the line";
    return moment->line.cut || result_winner(game.result) == winner ? NULL
                                                                    : "the line does not win";
}

const char *false_claim(const Game *game, const Moment *moment)
{
    const Reason *reason = &moment->reason;
    const Threat *threat = &reason->standing;
    Board before = game_board_after(game, moment->move - 1);
    Board after = game_board_after(game, moment->move);
    Board instead = with_stone(before, moment->better, moment->color);
    if (moment->color != game_color_of_move(game, moment->move - 1) ||
        !point_equal(moment->played, game->moves[moment->move - 1]))
        return "that move was not played";
    if (moment->advice != ADVICE_NONE && !point_is_pass(moment->better) &&
        (!board_is_free(&before, moment->better) || point_equal(moment->better, moment->played)))
        return "the better move is no other move";
    if (reason->cause == CAUSE_OPINION)
        return NULL;
    if (reason->cause == CAUSE_FOUL)
        return judge_foul(&before, moment->played) == FOUL_NONE ? "it is no foul" : NULL;
    bool left = reason->cause == CAUSE_FOUR_LEFT || reason->cause == CAUSE_THREE_LEFT;
    bool blocked = reason->cause == CAUSE_WRONG_BLOCK;
    int stones = reason->cause == CAUSE_FOUR_LEFT ? 4 : 3;
    if ((left || blocked) && (!stands(&before, threat) || threat->cell_count != stones ||
                              threat->color == moment->color))
        return "there was no such threat";
    if ((left || blocked) && stands(&after, threat) != left)
        return left ? "the threat was blocked" : "the threat was not blocked";
    if (reason->own != BLOW_NONE && !makes_threat(&before, moment->played, moment->color, true))
        return "the move made no threat of its own";
    bool blocks = moment->advice == ADVICE_BLOCKS || moment->advice == ADVICE_BLOCKS_TOO_LATE;
    if ((blocks || blocked) && stands(&instead, threat))
        return "the better move does not block it";
    return false_claim_of_line(game, moment);
}
