#include "engine/review/moments.h"

#include "engine/review/judge.h"

enum {
    OPINION_STONES = 8, /* of the AI's line, which soon becomes a guess */
    PLAIN_WIN_STONES = 3,
    LONG_WIN_STONES = 15,
};

static bool leaves_threat(const Reason *reason)
{
    return reason->cause == CAUSE_FOUR_LEFT || reason->cause == CAUSE_THREE_LEFT;
}

static const Mistake *mistake_of(const Review *review, int move)
{
    for (int i = 0; i < review->mistake_count; i++) {
        if (review->mistakes[i].move == move)
            return &review->mistakes[i];
    }
    return NULL;
}

/* A move that is no listed mistake counts only if it decided, or overlooked a lone threat. */
static bool explain_loss(const Findings *findings, const Board *board, const Mistake *mistake,
                         Moment *moment)
{
    const Finding *before = &findings->at[moment->move - 1];
    bool holds = mistake && (before->has_defence || mistake->kind == MISTAKE_MISSED_WIN);
    moment->line = before[1].proof;
    moment->reason =
        reason_for_loss(board, moment->color, moment->played, holds ? &moment->better : NULL,
                        moment->line.moves, moment->line.length);
    const Reason *reason = &moment->reason;
    if (mistake && mistake->kind == MISTAKE_MISSED_WIN)
        moment->advice = ADVICE_WINS;
    else if (mistake && leaves_threat(reason) &&
             threat_is_blocked(board, &reason->standing, moment->better))
        moment->advice = ADVICE_BLOCKS;
    else if (mistake)
        moment->advice = mistake->hopeless ? ADVICE_BEST_TRY : ADVICE_BETTER;
    else if (leaves_threat(reason) && threat_find_block(board, &reason->standing, &moment->better))
        moment->advice = before->forced == STONE_NONE ? ADVICE_BLOCKS : ADVICE_BLOCKS_TOO_LATE;
    return moment->advice != ADVICE_NONE || moment->decisive;
}

static bool explain(const Findings *findings, const Review *review, int move, Moment *moment)
{
    const Mistake *mistake = mistake_of(review, move);
    Stone color = review_mover(review, move);
    bool loses = findings_forced(findings, move) == stone_other(color);
    if (!mistake && !loses)
        return false;
    Board board = game_board_after(&findings->game, move - 1);
    *moment = (Moment){.move = move,
                       .color = color,
                       .played = findings->game.moves[move - 1],
                       .decisive = move == review->lost_after,
                       .better = mistake ? mistake->better.moves[0] : POINT_PASS,
                       .percent_before = review_percent(review, color, move - 1),
                       .percent_after = review_percent(review, color, move)};
    bool missed = mistake && mistake->kind == MISTAKE_MISSED_WIN;
    if (loses) {
        bool explained = explain_loss(findings, &board, mistake, moment);
        /* A move that missed a win too is told as a loss, if that decided or is the plainer. */
        if (!missed || (mistake->better.length > PLAIN_WIN_STONES &&
                        (moment->decisive || moment->line.length <= mistake->better.length)))
            return explained;
    }
    moment->line = mistake->better;
    if (missed) {
        moment->reason = reason_for_miss(&board, color, moment->line.moves, moment->line.length);
        moment->advice = ADVICE_WINS;
    } else {
        moment->line.length = MIN(moment->line.length, OPINION_STONES);
        moment->advice = ADVICE_BETTER;
    }
    return true;
}

/* The move that lost, then what is proved and quickly seen, then the rest. */
static double worth_of(const Review *review, const Moment *moment)
{
    if (moment->decisive)
        return 4;
    if (moment->reason.cause == CAUSE_OPINION)
        return judge_cost_of(review, moment->move);
    if (moment->advice == ADVICE_BLOCKS_TOO_LATE)
        return 1;
    double brevity = 1.0 / (moment->line.length + 1);
    return brevity + (moment->line.length <= LONG_WIN_STONES ? 2 : 0.4);
}

/* A threat that stands for several moves is one lesson. */
static bool repeats(const Moment *a, const Moment *b)
{
    if (a->reason.cause == CAUSE_OPINION || b->reason.cause == CAUSE_OPINION)
        return a->reason.cause == b->reason.cause && point_equal(a->better, b->better);
    if ((a->reason.cause == CAUSE_MISSED) != (b->reason.cause == CAUSE_MISSED))
        return false;
    return point_equal(a->reason.blow.point, b->reason.blow.point) ||
           (a->advice == ADVICE_BLOCKS_TOO_LATE && b->advice == ADVICE_BLOCKS_TOO_LATE);
}

static int by_worth(gconstpointer a, gconstpointer b, gpointer review)
{
    double difference = worth_of(review, b) - worth_of(review, a);
    return (difference > 0) - (difference < 0);
}

static void add_in_order(KeyMoments *key, const Moment *moment)
{
    for (int i = 0; i < key->count; i++) {
        if (repeats(&key->items[i], moment))
            return;
    }
    int at = key->count++;
    for (; at > 0 && key->items[at - 1].move > moment->move; at--)
        key->items[at] = key->items[at - 1];
    key->items[at] = *moment;
    key->chief += key->count > 1 && at <= key->chief;
}

void moments_choose(const Findings *findings, Review *review)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Moment));
    for (int move = findings->opening_moves + 1; move <= review->move_count; move++) {
        Moment moment;
        if (explain(findings, review, move, &moment))
            g_array_append_val(all, moment);
    }
    g_array_sort_with_data(all, by_worth, review);
    review->moments[0] = review->moments[1] = (KeyMoments){0};
    for (guint i = 0; i < all->len; i++) {
        const Moment *moment = &g_array_index(all, Moment, i);
        KeyMoments *key = &review->moments[moment->color == STONE_WHITE];
        if (key->count < KEY_MOMENTS_MAX)
            add_in_order(key, moment);
    }
}
