/* The search's constants, fitted by self-play. Depths are in sixteenths of a move, and margins in
 * score. A move's surprise is minus the logarithm of the chance that the network gives it. */
#ifndef PLUGINS_AI_MASTER_SEARCH_TUNING_H
#define PLUGINS_AI_MASTER_SEARCH_TUNING_H

enum {
    /* The depth that a move uses up. Blocking a four is free. */
    COST_QUIET = 16,
    COST_THREE = 18,
    COST_FOUR = 6,
    COST_DEFENCE = 7,

    /* Later moves go less deep. */
    REDUCE_PER_SURPRISE = 27,
    REDUCE_PER_SURPRISE_DEEP = 1, /* quarters, for each doubling of the depth */
    REDUCE_PER_RANK = 7,          /* quarters, for each doubling of both rank and depth */
    REDUCE_AT_CUT = 1,
    REDUCE_LESS_ON_LINE = 26,
    REDUCE_LESS_BASE = 23,
    PRUNE_BELOW = 50, /* a move reduced this far past the horizon is left out */

    /* How far the score may stray from the window before the search gives up on a position. */
    AHEAD_MARGIN = 2,
    AHEAD_MARGIN_PER_PLY = 68,
    AHEAD_MARGIN_THREATENED = 184,
    BEHIND_MARGIN = 300,
    BEHIND_MARGIN_PER_PLY = 84,
    FUTILE_MARGIN = 39,
    FUTILE_MARGIN_PER_PLY = 146,

    /* A move that is far better than the rest goes deeper. */
    SINGULAR_DEPTH = 110,
    SINGULAR_MARGIN = 85,
    SINGULAR_BONUS = 13,

    /* What experience elsewhere in the search adds to a move's logit. */
    KILLER_BONUS = 30,
    HISTORY_WEIGHT = 164,

    FOURS_BUDGET = 8,
    WINDOW = 31,
};

#endif
