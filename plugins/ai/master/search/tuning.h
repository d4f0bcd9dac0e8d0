/* The search's constants, fitted by self-play. Depths are in sixteenths of a move, and margins in
 * score. A move's surprise is minus the logarithm of the chance that the network gives it. */
#ifndef PLUGINS_AI_MASTER_SEARCH_TUNING_H
#define PLUGINS_AI_MASTER_SEARCH_TUNING_H

enum {
    /* The depth that a move uses up. Blocking a four is free. */
    COST_QUIET = 16,
    COST_THREE = 4,
    COST_FOUR = 5,
    COST_DEFENCE = 11,
    DEFEND_BEYOND = 8, /* this far past the horizon, a three is still answered */

    /* Later moves go less deep, and some are spared a part of that. */
    REDUCE_PER_SURPRISE = 33,
    REDUCE_PER_SURPRISE_DEEP = -7, /* quarters, for each doubling of the depth */
    REDUCE_PER_RANK = 6,           /* quarters, for each doubling of both rank and depth */
    REDUCE_WHEN_BEHIND = 19,
    REDUCE_UNKNOWN = 16,
    SPARE_ANY = 33,
    SPARE_THREAT = 27,
    SPARE_DEFENCE = 3,
    SPARE_AT_CUT = 17,
    SPARE_ON_LINE = 30,
    SPARE_AT_ROOT = 54,
    FORMER_BEST_SURPRISE = 155,
    PRUNE_BEYOND = 33, /* a move reduced this far past the horizon is left out */

    /* How far the score may stray from the window before the search gives up on a position. */
    AHEAD_MARGIN = 37,
    AHEAD_MARGIN_PER_PLY = 46,
    AHEAD_MARGIN_THREATENED = 250,
    AHEAD_DOUBT = 6, /* sixteenths of such a lead that are not believed */
    BEHIND_MARGIN = 165,
    BEHIND_MARGIN_PER_PLY = 184,
    FUTILE_MARGIN = 94,
    FUTILE_MARGIN_PER_PLY = 124,

    /* A move that is far better than the rest goes deeper. */
    SINGULAR_DEPTH = 129,
    SINGULAR_MARGIN = 132,
    SINGULAR_BONUS = 9,

    /* What experience elsewhere in the search adds to a move's logit. */
    KILLER_BONUS = 51,
    ANSWER_BONUS = 74,
    HISTORY_WEIGHT = 145,

    FOURS_BUDGET = 9,
    WINDOW = 31,
};

#endif
