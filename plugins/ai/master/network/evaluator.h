/* Keeps the network's features in step with a position. It catches up only when asked for a score,
 * so moves that are played and taken back in between cost nothing. */
#ifndef PLUGINS_AI_MASTER_NETWORK_EVALUATOR_H
#define PLUGINS_AI_MASTER_NETWORK_EVALUATOR_H

#include "plugins/ai/master/network/kernels.h"

enum {
    PLY_MAX = 96,
    SCORE_MAX = 3000,
    SAVED_MAX = PLY_MAX * NEIGHBOURS + 1,
};

/* The state after some number of moves. */
typedef struct {
    alignas(CACHE_LINE) Sums sums;
    int placed;
    int saved_count;
} Accumulator;

typedef struct {
    Accumulator frames[PLY_MAX + 1];
    alignas(CACHE_LINE) Features board[GRID_CELLS]; /* those of a point that is taken are stale */
    /* A stack of the features that moves have replaced, and whose they were. */
    Features saved[SAVED_MAX];
    Cell saved_cells[SAVED_MAX];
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
                                evaluator->saved + start, evaluator->board);
}

/* For the side to move, within SCORE_MAX either way. */
int evaluator_score(Evaluator *evaluator, const Position *position);
/* How good each move looks, in LOGIT_ONE. `recent` is the last move and the one before it. */
void evaluator_logits(Evaluator *evaluator, const Position *position, const Cell recent[2],
                      const Cell *moves, int count, int32_t *logits);

#endif
