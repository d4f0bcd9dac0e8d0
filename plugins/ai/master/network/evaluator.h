/* Keeps the network's features in step with a position. It catches up only when asked for a score,
 * so moves that are played and taken back in between cost nothing. */
#ifndef PLUGINS_AI_MASTER_NETWORK_EVALUATOR_H
#define PLUGINS_AI_MASTER_NETWORK_EVALUATOR_H

#include "plugins/ai/master/network/kernels.h"

enum {
    PLY_MAX = 96,
    SCORE_MAX = 3000,
    SAVED_MAX = PLY_MAX * (NEIGHBOURS + 1),
};

/* The state after some number of moves. */
typedef struct {
    alignas(CACHE_LINE) Sums sums;
    int placed;
    int saved_count;
    int anchor_counts[2];
} Accumulator;

/* The later layers, which are worked out afresh for each position. */
typedef struct {
    alignas(CACHE_LINE) int16_t hidden[2 * HIDDEN];
    WindowFeatures features[WINDOWS_MAX];
    Window windows[WINDOWS_MAX];
    int starts[3]; /* of the mover's windows and the opponent's, and their end */
    uint64_t hash; /* of the position */
} Activations;

typedef struct {
    Accumulator frames[PLY_MAX + 1];
    Points points;
    Activations activations;
    /* A stack of the points that moves have changed, as they were, and their cells. */
    SavedPoint saved[SAVED_MAX];
    Cell saved_cells[SAVED_MAX];
    Anchor anchors[2][DIRECTION_COUNT * BOARD_MAX_POINTS + 1]; /* a stack for each side */
    Accumulator *top;
    const Network *network;
    const Kernels *kernels;
} Evaluator;

/* Starts from a position that has just been loaded. At most PLY_MAX moves may follow. */
void evaluator_reset(Evaluator *evaluator, const Network *network, const Kernels *kernels,
                     const Position *position);

/* Call after every position_undo. */
static inline void evaluator_rewind(Evaluator *evaluator, const Position *position)
{
    if (evaluator->top->placed <= position->placed)
        return;
    int end = evaluator->top->saved_count;
    int start = (--evaluator->top)->saved_count;
    evaluator->kernels->restore(evaluator->saved_cells + start, end - start,
                                evaluator->saved + start, &evaluator->points);
}

/* Worth calling before several moves are tried, or each would catch up by itself. */
void evaluator_catch_up(Evaluator *evaluator, const Position *position);

/* For the side to move, within SCORE_MAX either way. */
int evaluator_score(Evaluator *evaluator, const Position *position);
/* How good each move looks, in LOGIT_ONE. `recent` is the last move and the one before it. */
void evaluator_logits(Evaluator *evaluator, const Position *position, const Cell recent[2],
                      const Cell *moves, int count, int32_t *logits);

#endif
