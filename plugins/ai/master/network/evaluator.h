/* Keeps the network's features in step with a position. It catches up only when asked for a score,
 * so moves that are played and taken back in between cost nothing. */
#ifndef PLUGINS_AI_MASTER_NETWORK_EVALUATOR_H
#define PLUGINS_AI_MASTER_NETWORK_EVALUATOR_H

#include "plugins/ai/master/network/kernels.h"

enum {
    PLY_MAX = 96,
    SCORE_MAX = 3000,
    /* Slot 0 holds zeros, for points that are taken. */
    SLOT_COUNT = 1 + BOARD_MAX_POINTS + PLY_MAX * (NEIGHBOURS + 1) + 1,
};

/* The state after some number of moves. */
typedef struct {
    int32_t sums[FEATURES];
    int placed;
    int slots_used;
} Accumulator;

typedef struct {
    /* A stack: fresh features go on top, and taking back only points to the old ones again. */
    alignas(CACHE_LINE) Features slots[SLOT_COUNT];
    Refresh replaced[SLOT_COUNT]; /* whose each slot is, and what that point had before */
    uint16_t slot_of[GRID_CELLS];
    Accumulator frames[PLY_MAX + 1];
    Accumulator *top;
    const Network *network;
    const Kernels *kernels;
} Evaluator;

/* Starts from a position that has just been loaded. At most PLY_MAX moves may follow. */
void evaluator_reset(Evaluator *evaluator, const Network *network, const Kernels *kernels,
                     const Position *position);
/* Call after every position_undo. */
void evaluator_rewind(Evaluator *evaluator, const Position *position);

/* For the side to move, within SCORE_MAX either way. */
int evaluator_score(Evaluator *evaluator, const Position *position);
/* How good each move looks, in LOGIT_ONE. `recent` is the last move and the one before it. */
void evaluator_logits(Evaluator *evaluator, const Position *position, const Cell recent[2],
                      const Cell *moves, int count, int32_t *logits);

#endif
