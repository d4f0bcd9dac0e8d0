/* Scores are the side to move's. Beyond the network's range lie the wins, the quickest highest. */
#ifndef PLUGINS_AI_MASTER_SEARCH_SCORE_H
#define PLUGINS_AI_MASTER_SEARCH_SCORE_H

#include <stdbool.h>

enum {
    SCORE_FIVE = 10000,
    SCORE_WON = 9000,
    SCORE_INFINITE = SCORE_FIVE + 1,
    SCORE_UNKNOWN = SCORE_INFINITE + 1,
    PLY = 16, /* depths are in fractions of a move */
};

/* Stones are counted from the root, both sides'. */
static inline int score_win_in(int stones)
{
    return SCORE_FIVE - stones;
}

static inline bool score_is_win(int score)
{
    return score >= SCORE_WON;
}

static inline bool score_is_loss(int score)
{
    return score <= -SCORE_WON;
}

static inline bool score_is_decided(int score)
{
    return score_is_win(score) || score_is_loss(score);
}

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

static inline int within(int value, int limit)
{
    return smaller(larger(value, -limit), limit);
}

#endif
