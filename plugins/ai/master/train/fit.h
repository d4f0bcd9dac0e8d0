/* Fits the network to samples by gradient descent (AdamW). It learns a change to the weights that
 * it starts from, and so keeps what they know wherever the samples say little. */
#ifndef PLUGINS_AI_MASTER_TRAIN_FIT_H
#define PLUGINS_AI_MASTER_TRAIN_FIT_H

#include "plugins/ai/master/train/samples.h"

typedef struct {
    const Weights *start; /* NULL for a random one */
    Rule rule;
    int epochs;
    float rate;
    uint64_t seed;
    FILE *log;
} FitPlan;

/* Shuffles the samples. False when memory runs out. */
bool fit(Samples *samples, const FitPlan *plan, Weights *weights);

#endif
