#include "engine/review/verdict.h"

#include "engine/review/judge.h"

enum { MISSED_WINS_NAMED = 4 };

static void add_remark(Review *review, Remark remark)
{
    g_assert(review->verdict_count < REVIEW_VERDICT_MAX);
    review->verdict[review->verdict_count++] = remark;
}

static Remark outcome_of(const Game *game, const Review *review)
{
    if (review->lost_after)
        return (Remark){REMARK_LOST, .move = review->lost_after};
    Stone forced = review->positions[0].forced;
    if (forced != STONE_NONE && forced == review->positions[game->count].forced)
        return (Remark){.kind = REMARK_WON_FROM_START};
    if (game->result == RESULT_PLAYING)
        return (Remark){REMARK_OPEN, .move = game->count};
    return (Remark){game->result == RESULT_DRAW ? REMARK_DRAWN : REMARK_WON, .move = game->count};
}

/* The costliest mistake that no other remark names: the loser's, if there is one. */
static void add_costliest(Review *review)
{
    int worst = 0;
    for (int i = 0; i < review->mistake_count; i++) {
        int move = review->mistakes[i].move;
        bool by_winner = review->lost_after &&
                         review_mover(review, move) != review_mover(review, review->lost_after);
        if (by_winner || review->mistakes[i].kind == MISTAKE_MISSED_WIN)
            continue;
        if (!worst || judge_cost_of(review, move) > judge_cost_of(review, worst))
            worst = move;
    }
    if (worst && worst != review->lost_after && worst != judge_turning_move(review))
        add_remark(review, (Remark){REMARK_COSTLIEST, .move = worst});
}

static void add_missed_wins(Review *review)
{
    int missed = 0;
    for (int i = 0; i < review->mistake_count; i++) {
        const Mistake *mistake = &review->mistakes[i];
        if (mistake->kind == MISTAKE_MISSED_WIN && ++missed <= MISSED_WINS_NAMED)
            add_remark(review, (Remark){REMARK_MISSED_WIN, .move = mistake->move});
    }
    if (missed > MISSED_WINS_NAMED)
        add_remark(review, (Remark){REMARK_MORE_MISSED_WINS, .count = missed - MISSED_WINS_NAMED});
}

void verdict_reach(const Findings *findings, Review *review)
{
    review->verdict_count = 0;
    add_remark(review, outcome_of(&findings->game, review));
    int turn = judge_turning_move(review);
    if (turn)
        add_remark(review, (Remark){REMARK_TURNED, .move = turn});
    add_costliest(review);
    add_missed_wins(review);
    if (review->mistakes_left_out > 0)
        add_remark(review, (Remark){REMARK_MORE_MISTAKES, .count = review->mistakes_left_out});
    if (review->mistake_count == 0 && !review->lost_after)
        add_remark(review, (Remark){.kind = REMARK_NO_MISTAKE});
}
