/* The network's inner loops. Every version gives exactly the same numbers. */
#ifndef PLUGINS_AI_MASTER_NETWORK_KERNELS_H
#define PLUGINS_AI_MASTER_NETWORK_KERNELS_H

#include "engine/tactics/position.h"
#include "plugins/ai/master/network/weights.h"

typedef struct {
    int16_t values[FEATURES]; /* black's view, then white's */
} Features;

/* One point whose features are to be worked out again. */
typedef struct {
    Cell cell;
    uint16_t old_slot;
} Refresh;

typedef struct {
    /* Stores the features of so many points, at most NEIGHBOURS, in `fresh`. Adds them to `sums`,
     * less those in their old slots and less `removed`. */
    void (*refresh)(const Network *network, const Position *position, const Refresh *points,
                    int count, const Features *slots, const Features *removed, Features *fresh,
                    int32_t sums[FEATURES]);
    /* The hidden layer, as `side` sees the sums. */
    void (*hidden)(const Weights *weights, const int32_t sums[FEATURES], int side,
                   int16_t hidden[HIDDEN]);
    /* The logit, as a move for `side`, of the point in each of the slots listed. */
    void (*logits)(const Weights *weights, const int16_t hidden[HIDDEN], int side,
                   const Features *slots, const uint16_t *cell_slots, int count, int32_t *logits);
} Kernels;

const Kernels *kernels_portable(void);
/* NULL unless this processor has AVX2. */
const Kernels *kernels_avx2(void);

static inline const Kernels *kernels_fastest(void)
{
    return kernels_avx2() ? kernels_avx2() : kernels_portable();
}

#endif
