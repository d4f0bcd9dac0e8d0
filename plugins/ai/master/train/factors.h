/* While fitting, the change to a row is a sum of factors, most of which it shares with similar
 * patterns. A rare pattern so learns from common ones. */
#ifndef PLUGINS_AI_MASTER_TRAIN_FACTORS_H
#define PLUGINS_AI_MASTER_TRAIN_FACTORS_H

#include "plugins/ai/master/train/samples.h"

enum {
    FACTOR_GRADES,   /* how good the point is for each side */
    FACTOR_OWN,      /* one's own stones, as far as they are not blocked */
    FACTOR_OPPOSING, /* the same for the opponent */
    FACTOR_ROW,      /* the row's alone; these are numbered last */
    FACTOR_KINDS,
    SHARED_FACTORS_MAX = 1200,
    FACTORS_MAX = ROW_COUNT + SHARED_FACTORS_MAX,
};

typedef struct {
    int count;
    int shared_count;
    uint16_t of_row[ROW_COUNT][FACTOR_KINDS];
} Factors;

void factors_init(Factors *factors, const Samples *samples);

#endif
