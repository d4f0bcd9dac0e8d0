/* The search's constants, fitted by self-play. Depths are in sixteenths of a move, and margins in
 * score. A move's surprise is minus the logarithm of the chance that the network gives it. */
#ifndef PLUGINS_AI_MASTER_SEARCH_TUNING_H
#define PLUGINS_AI_MASTER_SEARCH_TUNING_H

// clang-format off
#define TUNING_CONSTANTS(X)                                                                        \
    /* The depth that a move uses up. Blocking a four is free. */                                  \
    X(cost_quiet, 16)                                                                              \
    X(cost_three, 4)                                                                               \
    X(cost_four, 5)                                                                                \
    X(cost_defence, 11)                                                                            \
    X(defend_beyond, 8) /* this far past the horizon, a three is still answered */                 \
                                                                                                   \
    /* Later moves go less deep, and some are spared a part of that. */                            \
    X(reduce_per_surprise, 30)                                                                     \
    X(reduce_per_surprise_deep, -7) /* quarters, for each doubling of the depth */                 \
    X(reduce_per_rank, 5)           /* quarters, for each doubling of both rank and depth */       \
    X(reduce_when_behind, 19)                                                                      \
    X(reduce_unknown, 20)                                                                          \
    X(spare_any, 30)                                                                               \
    X(spare_threat, 32)                                                                            \
    X(spare_defence, 3)                                                                            \
    X(spare_at_cut, 17)                                                                            \
    X(spare_on_line, 35)                                                                           \
    X(spare_at_root, 60)                                                                           \
    X(former_best_surprise, 180)                                                                   \
    X(prune_beyond, 27) /* a move reduced this far past the horizon is left out */                 \
                                                                                                   \
    /* How far the score may stray from the window before the search gives up on a position. */    \
    X(ahead_margin, 20)                                                                            \
    X(ahead_margin_per_ply, 39)                                                                    \
    X(ahead_margin_threatened, 250)                                                                \
    X(ahead_doubt, 6) /* sixteenths of such a lead that are not believed */                        \
    X(behind_margin, 190)                                                                          \
    X(behind_margin_per_ply, 184)                                                                  \
    X(futile_margin, 94)                                                                           \
    X(futile_margin_per_ply, 124)                                                                  \
                                                                                                   \
    /* A move that is far better than the rest goes deeper. */                                     \
    X(singular_depth, 150)                                                                         \
    X(singular_margin, 132)                                                                        \
    X(singular_bonus, 9)                                                                           \
                                                                                                   \
    /* What experience elsewhere in the search adds to a move's logit. */                          \
    X(killer_bonus, 51)                                                                            \
    X(answer_bonus, 74)                                                                            \
    X(history_weight, 120)                                                                         \
                                                                                                   \
    /* Sixteenths of each correction that are added to the network's score. */                     \
    X(correct_last, 14)                                                                            \
    X(correct_own, 7)                                                                             \
    X(correct_both, 6)                                                                             \
    X(correct_rate, 12)                                                                            \
                                                                                                   \
    X(fours_budget, 13)                                                                             \
    X(window, 31)
// clang-format on

#define TUNING_FIELD(name, value) int name;
#define TUNING_VALUE(name, value) .name = (value),

typedef struct {
    TUNING_CONSTANTS(TUNING_FIELD)
} Tuning;

static const Tuning USUAL_TUNING = {TUNING_CONSTANTS(TUNING_VALUE)};

#endif
