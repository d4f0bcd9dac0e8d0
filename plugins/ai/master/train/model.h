/* The network in floating point, with the slope of its error. */
#ifndef PLUGINS_AI_MASTER_TRAIN_MODEL_H
#define PLUGINS_AI_MASTER_TRAIN_MODEL_H

#include "plugins/ai/master/train/samples.h"

/* The sums of features shrink by this much, to about 1, on their way to the hidden layer. */
enum { SUM_DIVISOR = 8 };
/* One chance says less than one choice among many moves, but matters as much. */
enum { SCORE_EMPHASIS = 4 };

typedef struct {
    float hidden[HIDDEN][FEATURES];
    float hidden_bias[HIDDEN];
    float policy[HIDDEN][FEATURES];
    float policy_bias[FEATURES];
    float nearness[2][NEARNESS_KINDS];
    float score[HIDDEN];
    float score_bias;
} Head;

typedef struct {
    alignas(CACHE_LINE) float rows[ROW_COUNT][CHANNELS];
    Head head;
} Model;

/* Cross-entropies, summed over samples. */
typedef struct {
    double score, move;
    int samples, moves;
} Loss;

/* Adds the sample's error to `loss` and, unless that is NULL, its slope to `slope`. */
void model_study(const Model *model, const Sample *sample, Model *slope, Loss *loss);

void model_quantise(const Model *model, Weights *weights);

#endif
