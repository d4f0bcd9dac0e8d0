/* The network, in integers.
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

enum {
    CHANNELS = 32,
    FEATURES = 2 * CHANNELS,
    HIDDEN = 32,
    TABLES = 2, /* of rows: for straight lines, and for diagonal ones */
    /* A pattern shares its row with its mirror image. The 15 without stones all share row 0,
     * which is negative, so that an untouched point adds nothing on a board of any size. */
    ROW_COUNT = SIDE_PATTERNS * (SIDE_PATTERNS + 1) / 2 - 14,
    NEARNESS_KINDS = 16,
};

/* The integer that stands for 1.0, in each kind of number. */
enum {
    FEATURE_ONE = 32,
    HIDDEN_ONE = 256, /* the policy too */
    DENSE_SHIFT = 12,
    DENSE_ONE = 1 << DENSE_SHIFT,
    LOGIT_ONE = 64,
    LOGIT_SHIFT = 7, /* from FEATURE_ONE * HIDDEN_ONE to LOGIT_ONE */
    SCORE_ONE = 200, /* a score of this gives odds of e to 1 */
};

/* All that follows the features. It takes the mover's view first. */
typedef struct {
    /* Dense layers hold [input / 2][output][input % 2], which suits a vector multiply-add. */
    alignas(CACHE_LINE) int16_t hidden[FEATURES * HIDDEN];
    int32_t hidden_bias[HIDDEN];
    int16_t policy[HIDDEN * FEATURES];
    int32_t policy_bias[FEATURES];
    int16_t nearness[2][NEARNESS_KINDS]; /* to the last move, and to the one before */
    int16_t score[HIDDEN];
    int32_t score_bias;
} Layers;

/* As a file holds them, little-endian. */
typedef struct {
    int8_t rows[TABLES][ROW_COUNT][CHANNELS];
    Layers layers[2]; /* by the side to move; they differ only in Renju */
} Weights;

/* The same, laid out for the search. */
typedef struct {
    /* Each channel as black sees the pattern, then as white does: one cache line in all. */
    alignas(CACHE_LINE) int8_t rows[TABLES][PATTERN_COUNT][FEATURES];
    Layers layers[2];
    int16_t nearness[2][2][2 * GRID_CELLS]; /* by the difference of two cells, plus GRID_CELLS */
} Network;

static inline int table_of(int direction)
{
    return direction / 2;
}

/* The row of each pattern, as black sees it and as white does. */
void weights_number_rows(uint16_t rows[PATTERN_COUNT][2]);
/* For aligned_destroy. NULL when memory runs out. */
Network *network_create(const Weights *weights);

/* How a move lies to an earlier one, which may be NO_CELL; 0 if it is far away. */
int nearness_kind(Cell move, Cell earlier);

#endif
