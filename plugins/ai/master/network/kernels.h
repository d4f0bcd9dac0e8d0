/* The network's inner loops. Every version gives exactly the same numbers. */
#ifndef PLUGINS_AI_MASTER_NETWORK_KERNELS_H
#define PLUGINS_AI_MASTER_NETWORK_KERNELS_H

#include "engine/tactics/position.h"
#include "plugins/ai/master/network/weights.h"

/* A point's, from 0 to 127, in the order of Network.rows. */
typedef struct {
    int8_t values[FEATURES];
} Features;

/* Over all the empty points: black's view, then white's. */
typedef struct {
    uint16_t views[2][CHANNELS];
} Sums;

/* `board` holds the features by cell. */
typedef struct {
    /* Works out the features of the cells again, and leaves their old ones in `saved`. The sums
     * follow, and also lose the features of `taken`. */
    void (*refresh)(const Network *network, const Position *position, const Cell *cells, int count,
                    Cell taken, Features *board, Features *saved, Sums *sums);
    /* Puts saved features back, from the last to the first. */
    void (*restore)(const Cell *cells, int count, const Features *saved, Features *board);
    /* The hidden layer, as `side` sees the sums. */
    void (*hidden)(const Layers *layers, const Sums *sums, int side, int16_t hidden[HIDDEN]);
    /* The logit of each cell, as a move for `side`. */
    void (*logits)(const Layers *layers, const int16_t hidden[HIDDEN], int side,
                   const Features *board, const Cell *cells, int count, int32_t *logits);
} Kernels;

const Kernels *kernels_portable(void);
/* NULL unless this processor has AVX2, or AVX-512 with VNNI. */
const Kernels *kernels_avx2(void);
const Kernels *kernels_avx512(void);

static inline const Kernels *kernels_fastest(void)
{
    if (kernels_avx512())
        return kernels_avx512();
    return kernels_avx2() ? kernels_avx2() : kernels_portable();
}

#endif
