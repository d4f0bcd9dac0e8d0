#include "engine/review/review.h"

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
