/* The search's constants, fitted by self-play. Depths are in sixteenths of a move, and margins in
 * score. A move's surprise is minus the logarithm of the chance that the network gives it. */
#ifndef PLUGINS_AI_MASTER_SEARCH_TUNING_H
#define PLUGINS_AI_MASTER_SEARCH_TUNING_H

enum {
    /* The depth that a move uses up. Blocking a four is free. */
    COST_QUIET = 16,
    COST_THREE = 7,
    COST_FOUR = 5,
    COST_DEFENCE = 12,
    DEFEND_BEYOND = 4, /* this far past the horizon, a three is still answered */

    /* Later moves go less deep, and some are spared a part of that. */
    REDUCE_PER_SURPRISE = 27,
    REDUCE_PER_SURPRISE_DEEP = 1, /* quarters, for each doubling of the depth */
    REDUCE_PER_RANK = 4,          /* quarters, for each doubling of both rank and depth */
    REDUCE_WHEN_BEHIND = 7,
    REDUCE_UNKNOWN = 12,
    SPARE_ANY = 22,
    SPARE_THREAT = 16,
    SPARE_DEFENCE = 7,
    SPARE_AT_CUT = 9,
    SPARE_ON_LINE = 29,
    SPARE_AT_ROOT = 45,
    FORMER_BEST_SURPRISE = 128,
    PRUNE_BEYOND = 24, /* a move reduced this far past the horizon is left out */

    /* How far the score may stray from the window before the search gives up on a position. */
    AHEAD_MARGIN = -20,
    AHEAD_MARGIN_PER_PLY = 66,
    AHEAD_MARGIN_THREATENED = 210,
    AHEAD_DOUBT = 6, /* sixteenths of such a lead that are not believed */
    BEHIND_MARGIN = 245,
    BEHIND_MARGIN_PER_PLY = 130,
    FUTILE_MARGIN = 60,
    FUTILE_MARGIN_PER_PLY = 120,

    /* A move that is far better than the rest goes deeper. */
    SINGULAR_DEPTH = 128,
    SINGULAR_MARGIN = 123,
    SINGULAR_BONUS = 13,

    /* What experience elsewhere in the search adds to a move's logit. */
    KILLER_BONUS = 36,
    ANSWER_BONUS = 55,
    HISTORY_WEIGHT = 190,

    FOURS_BUDGET = 13,
    WINDOW = 40,
};

#endif
