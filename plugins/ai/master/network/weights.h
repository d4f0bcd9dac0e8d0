/* The network, in integers, as its file holds it (little-endian).
 *
 * Each empty point looks up one row for each of its four line patterns, adds them and keeps the
 * positive part: once as black sees the stones and once as white does. Those features, summed over
 * the board, feed a hidden layer. That gives the score, and the policy: weights with which each
 * point's own features say how likely it is to be the best move. */
#ifndef PLUGINS_AI_MASTER_NETWORK_WEIGHTS_H
#define PLUGINS_AI_MASTER_NETWORK_WEIGHTS_H

#include "engine/tactics/cell.h"
#include "plugins/ai/master/aligned.h"

#include <stdalign.h>

#define WEIGHTS_TAG "fiveline-weights 1 freestyle"

enum {
    CHANNELS = 32,
    FEATURES = 2 * CHANNELS,
    HIDDEN = 32,
    /* A pattern shares its row with its mirror image. The 15 without stones all share row 0,
     * which is negative, so that an untouched point adds nothing on a board of any size. */
    ROW_COUNT = SIDE_PATTERNS * (SIDE_PATTERNS + 1) / 2 - 14,
    NEARNESS_KINDS = 16,
};

/* The integer that stands for 1.0, in each kind of number. */
enum {
    FEATURE_ONE = 128,
    HIDDEN_ONE = 256, /* the policy too */
    DENSE_SHIFT = 12,
    DENSE_ONE = 1 << DENSE_SHIFT,
    LOGIT_ONE = 64,
    LOGIT_SHIFT = 9, /* from FEATURE_ONE * HIDDEN_ONE to LOGIT_ONE */
    SCORE_ONE = 200, /* a score of this gives odds of e to 1 */
};

typedef struct {
    char tag[CACHE_LINE];
    int16_t rows[ROW_COUNT][CHANNELS];
    /* Dense layers hold [input / 2][output][input % 2], which suits a vector multiply-add. */
    int16_t hidden[FEATURES * HIDDEN];
    int32_t hidden_bias[HIDDEN];
    int16_t policy[HIDDEN * FEATURES];
    int32_t policy_bias[FEATURES];
    int16_t nearness[2][NEARNESS_KINDS]; /* to the last move, and to the one before */
    int16_t score[HIDDEN];
    int32_t score_bias;
} Weights;

typedef struct {
    alignas(CACHE_LINE) Weights weights;
    uint16_t pattern_rows[PATTERN_COUNT][2]; /* as black sees it, and as white does */
    int16_t nearness[2][2 * GRID_CELLS];     /* by the difference of two cells, plus GRID_CELLS */
} Network;

/* Fills pattern_rows alone. */
void network_number_rows(Network *network);
/* False if the bytes are not a weights file of this version. */
bool network_load(Network *network, const void *bytes, size_t size);

/* How a move lies to an earlier one, which may be NO_CELL; 0 if it is far away. */
int nearness_kind(Cell move, Cell earlier);

#endif
