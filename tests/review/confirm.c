#include "tests/review/confirm.h"

#include "engine/review/findings.h"
#include "tests/rules/judge.h"
#include "tests/rules/naive.h"

typedef struct {
    int threes, fours, open_fours;
    Point five; /* of the last four */
} Made;

static Board with_stone(Board board, Point point, Stone color)
{
    if (!point_is_pass(point))
        board_set(&board, point, color);
    return board;
}

static Made made_by(const Board *board, Point point, Stone color)
{
    Made made = {0};
    Board after = with_stone(*board, point, color);
    Threat threats[MOVE_THREATS_MAX];
    int count = point_is_pass(point) ? 0 : naive_threats_of_move(&after, point, threats);
    for (int i = 0; i < count; i++) {
        made.threes += threats[i].type == THREAT_LIVE_THREE;
        made.fours += threats[i].type == THREAT_DEAD_FOUR;
        made.open_fours += threats[i].type == THREAT_LIVE_FOUR;
        if (threats[i].type == THREAT_DEAD_FOUR)
            made.five = threats[i].win_points[0];
    }
    return made;
}

static bool stands(const Board *board, const Threat *threat)
{
    Threat threats[LINE_THREATS_MAX];
    int count =
        naive_threats_on_line(board, threat->cells[0], threat->direction, threat->color, threats);
    for (int i = 0; i < count; i++) {
        int shared = 0;
        for (int cell = 0; cell < threat->cell_count; cell++)
            shared += points_contain(threats[i].cells, threats[i].cell_count, threat->cells[cell]);
        if (shared == threat->cell_count && shared == threats[i].cell_count)
            return true;
    }
    return false;
}

static bool blow_is_true(const Board *board, const Blow *blow, Stone color)
{
    if (blow->kind == BLOW_FIVE)
        return judge_wins(board, blow->point, color);
    Made made = made_by(board, blow->point, color);
    Board after = with_stone(*board, blow->point, color);
    for (int i = 0; i < blow->threat_count; i++) {
        if (!stands(&after, &blow->threats[i]))
            return false;
    }
    switch (blow->kind) {
    case BLOW_OPEN_FOUR:
        return made.open_fours > 0;
    case BLOW_DOUBLE_FOUR:
        return made.fours > 1;
    case BLOW_FOUR_THREE:
        return made.fours > 0 && made.threes > 0;
    case BLOW_DOUBLE_THREE:
        return made.threes > 1;
    case BLOW_FOUL_TRAP:
        return board->rule == RULE_RENJU && color == STONE_WHITE && made.fours > 0 &&
               judge_foul(&after, made.five) != FOUL_NONE;
    default:
        return false;
    }
}

static bool fits_approach(const Board *board, Point point, Stone color, Approach approach)
{
    Made made = made_by(board, point, color);
    if (approach == APPROACH_THREATS)
        return made.fours + made.threes > 0 || judge_wins(board, point, stone_other(color));
    return approach == APPROACH_QUIET || (approach == APPROACH_FOURS && made.fours > 0);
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
    if (left && reason->own != BLOW_NONE) {
        Made own = made_by(&before, moment->played, moment->color);
        if (own.threes + own.fours + own.open_fours == 0)
            return "the move made no threat of its own";
    }
    bool blocks = moment->advice == ADVICE_BLOCKS || moment->advice == ADVICE_BLOCKS_TOO_LATE;
    if ((blocks || blocked) && stands(&instead, threat))
        return "the better move does not block it";
    return false_claim_of_line(game, moment);
}
