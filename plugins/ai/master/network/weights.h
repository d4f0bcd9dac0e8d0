/* The network, in integers.
 *
 * Each empty point looks up one row for each of its four line patterns, adds them and keeps the
 * positive part: once as black sees the stones and once as white does. Those features are mixed
 * into a message. Each of a side's windows adds up its points' messages, and so sees what they
 * could do together. The sums over all points and all windows feed a hidden layer. That gives the
 * score, by way of a second layer, and the policy: weights with which a point's features, and its
 * windows', say how likely it is to be the best move. */
#ifndef PLUGINS_AI_MASTER_NETWORK_WEIGHTS_H
#define PLUGINS_AI_MASTER_NETWORK_WEIGHTS_H

#include "plugins/ai/master/aligned.h"
#include "plugins/ai/master/network/windows.h"

#include <stdalign.h>

enum {
    CHANNELS = 32,
    FEATURES = 2 * CHANNELS,
    WINDOW_CHANNELS = 16,
    INPUTS = FEATURES + 2 * WINDOW_CHANNELS,
    HIDDEN = 32,
    MIX_GROUP = 4, /* channels that one multiply-add takes together */
    TABLES = 2,    /* of rows: for straight lines, and for diagonal ones */
    /* A pattern shares its row with its mirror image. The 15 without stones all share row 0,
     * which is negative, so that an untouched point adds nothing on a board of any size. */
    ROW_COUNT = SIDE_PATTERNS * (SIDE_PATTERNS + 1) / 2 - 14,
    NEARNESS_KINDS = 16,
};

/* The integer that stands for 1.0, in each kind of number. */
enum {
    FEATURE_ONE = 32,
    MIX_ONE = 64,
    WINDOW_ONE = 64,
    GAIN_ONE = (1 << 15) * WINDOW_ONE / (FEATURE_ONE * MIX_ONE),
    HIDDEN_ONE = 256, /* the policy too */
    DENSE_SHIFT = 12,
    DENSE_ONE = 1 << DENSE_SHIFT,
    LOGIT_ONE = 64,
    LOGIT_SHIFT = 7, /* from FEATURE_ONE * HIDDEN_ONE to LOGIT_ONE */
    VOTE_SHIFT = 8,  /* the same from WINDOW_ONE * HIDDEN_ONE */
    SCORE_ONE = 200, /* a score of this gives odds of e to 1 */
};

/* What a window of some kind makes of its points' messages. */
typedef struct {
    int16_t gain[WINDOW_CHANNELS];
    int16_t bias[WINDOW_CHANNELS];
} WindowUnits;

/* All that follows the messages. It takes the mover's view first, and points before windows. */
typedef struct {
    alignas(CACHE_LINE) WindowUnits windows[2][WINDOW_KINDS];
    /* Dense layers hold [output / HIDDEN][input / 2][output % HIDDEN][input % 2], which suits a
     * vector multiply-add. */
    int16_t hidden[INPUTS * HIDDEN];
    int32_t hidden_bias[HIDDEN];
    int16_t second[HIDDEN * HIDDEN];
    int32_t second_bias[HIDDEN];
    int16_t policy[HIDDEN * INPUTS];
    int32_t policy_bias[INPUTS];
    int16_t nearness[2][NEARNESS_KINDS]; /* to the last move, and to the one before */
    int16_t score[2 * HIDDEN];           /* from both layers */
    int32_t score_bias;
} Layers;

typedef int8_t Mix[CHANNELS / MIX_GROUP][WINDOW_CHANNELS][MIX_GROUP];

/* As a file holds them, little-endian. */
typedef struct {
    int8_t rows[TABLES][ROW_COUNT][CHANNELS];
    Mix mix;
    Layers layers[2]; /* by the side to move; they differ only in Renju */
} Weights;

/* The same, laid out for the search. */
typedef struct {
    /* As black sees the pattern, then as white does: one cache line in all. */
    alignas(CACHE_LINE) int8_t rows[TABLES][PATTERN_COUNT][FEATURES];
    Mix mix;
    Layers layers[2];
    const Layers *layers_for[2]; /* the same where they are equal, which spares the cache */
    int16_t nearness[2][2][2 * GRID_CELLS]; /* by the difference of two cells, plus GRID_CELLS */
    WindowTable window_table;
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
