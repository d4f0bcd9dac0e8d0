#include "engine/review/review.h"

#include <math.h>

const char *mistake_kind_name(MistakeKind kind)
{
    static const char *const names[] = {"slip", "blunder", "losing_move", "missed_win"};
    return names[kind];
}

const Mistake *review_mistake_at(const Review *review, NodeId node)
{
    for (int i = 0; i < review->mistake_count; i++) {
        if (review->mistakes[i].node == node)
            return &review->mistakes[i];
    }
    return NULL;
}

Stone review_mover(const Review *review, int move)
{
    return review->positions[move - 1].to_move;
}

int review_percent(const Review *review, Stone color, int moves)
{
    double black = review->positions[moves].black_chance;
    return (int)lround(100 * (color == STONE_BLACK ? black : 1 - black));
}

const KeyMoments *review_moments(const Review *review, Stone color)
{
    return &review->moments[color == STONE_WHITE];
}

int moment_line_start(const Moment *moment)
{
    Cause cause = moment->reason.cause;
    return moment->move - (cause == CAUSE_OPINION || cause == CAUSE_MISSED);
}
