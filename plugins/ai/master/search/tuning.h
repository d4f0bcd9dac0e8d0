/* The search's constants, fitted by self-play. Depths are in sixteenths of a move, and margins in
 * score. A move's surprise is minus the logarithm of the chance that the network gives it. */
#ifndef PLUGINS_AI_MASTER_SEARCH_TUNING_H
#define PLUGINS_AI_MASTER_SEARCH_TUNING_H

enum {
    /* The depth that a move uses up. Blocking a four is free. */
    COST_QUIET = 16,
    COST_THREE = 16,
    COST_FOUR = 14,
    COST_DEFENCE = 10,

    /* Later moves go less deep. */
    REDUCE_PER_SURPRISE = 8,
    REDUCE_PER_SURPRISE_DEEP = 16, /* quarters, for each doubling of the depth */
    REDUCE_PER_RANK = 8,           /* quarters, for each doubling of both rank and depth */
    REDUCE_AT_CUT = 8,
    REDUCE_LESS_ON_LINE = 12,
    REDUCE_LESS_BASE = 10,
    PRUNE_BELOW = 24, /* a move reduced this far past the horizon is left out */

    /* How far the score may stray from the window before the search gives up on a position. */
    AHEAD_MARGIN = 60,
    AHEAD_MARGIN_PER_PLY = 70,
    AHEAD_MARGIN_THREATENED = 60,
    BEHIND_MARGIN = 150,
    BEHIND_MARGIN_PER_PLY = 120,
    FUTILE_MARGIN = 150,
    FUTILE_MARGIN_PER_PLY = 90,

    /* A move that is far better than the rest goes deeper. */
    SINGULAR_DEPTH = 80,
    SINGULAR_MARGIN = 70,
    SINGULAR_BONUS = 14,

    /* What experience elsewhere in the search adds to a move's logit. */
    KILLER_BONUS = 50,
    HISTORY_WEIGHT = 50,

    FOURS_BUDGET = 16,
    WINDOW = 40,
};

#endif
