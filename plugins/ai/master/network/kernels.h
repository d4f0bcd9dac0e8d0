/* The network's inner loops. Every version gives exactly the same numbers. */
#ifndef PLUGINS_AI_MASTER_NETWORK_KERNELS_H
#define PLUGINS_AI_MASTER_NETWORK_KERNELS_H

#include "engine/tactics/position.h"
#include "plugins/ai/master/network/weights.h"

/* A point's, from 0 to 127, in the order of Network.rows. */
typedef struct {
    int8_t values[FEATURES];
} Features;

/* A point's, to black's windows and to white's. */
typedef struct {
    int16_t sides[2][WINDOW_CHANNELS];
} Messages;

/* By cell; all zero where a stone is. */
typedef struct {
    /* The spare ones keep the two arrays from competing for the same sets of the cache. */
    alignas(CACHE_LINE) Features features[GRID_CELLS + GRID_WIDTH / 2];
    Messages messages[GRID_CELLS];
} Points;

typedef struct {
    Features features;
    Messages messages;
} SavedPoint;

/* Of the features, over all the empty points. */
typedef struct {
    uint16_t values[FEATURES];
} Sums;

/* A window's; never negative. */
typedef struct {
    int16_t values[WINDOW_CHANNELS];
} WindowFeatures;

typedef struct {
    /* Works out the cells again, but clears the last, which has been taken. Their old state is left
     * in `saved`, and the sums follow. */
    void (*refresh)(const Network *network, const Position *position, const Cell *cells, int count,
                    Points *points, SavedPoint *saved, Sums *sums);
    /* Puts saved points back, from the last to the first. */
    void (*restore)(const Cell *cells, int count, const SavedPoint *saved, Points *points);
    /* windows_list. */
    int (*list)(const WindowTable *table, int side, const Anchor *anchors, int count,
                const uint16_t (*patterns)[DIRECTION_COUNT], Window *windows);
    /* Works out the features of a side's windows, and their sums. */
    void (*pool)(const WindowUnits units[WINDOW_KINDS], const Points *points, int side,
                 const Window *windows, int count, WindowFeatures *features,
                 int16_t sums[WINDOW_CHANNELS]);
    /* Both layers. */
    void (*hidden)(const Layers *layers, const int16_t inputs[INPUTS], int16_t hidden[2 * HIDDEN]);
    void (*policy)(const Layers *layers, const int16_t hidden[HIDDEN], int16_t policy[INPUTS]);
    /* What each window adds to its points' logits. It works in whole groups. */
    void (*votes)(const int16_t policy[WINDOW_CHANNELS], const WindowFeatures *features, int count,
                  uint32_t *votes);
    /* What each cell's own features add to its logit, as a move for `side`. */
    void (*logits)(const int16_t policy[FEATURES], int side, const Points *points,
                   const Cell *cells, int count, int32_t *logits);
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
