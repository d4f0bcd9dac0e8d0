/* The network in floating point, with the slope of its error. */
#ifndef PLUGINS_AI_MASTER_TRAIN_MODEL_H
#define PLUGINS_AI_MASTER_TRAIN_MODEL_H

#include "plugins/ai/master/train/samples.h"

#include <math.h>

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
    alignas(CACHE_LINE) float rows[TABLES * ROW_COUNT][CHANNELS];
    Head heads[2]; /* by the side to move */
} Model;

/* The range of a row, and of a sum of rows. */
static inline float within_byte(float value)
{
    return fminf(fmaxf(value, (float)INT8_MIN / FEATURE_ONE), (float)INT8_MAX / FEATURE_ONE);
}

/* Cross-entropies, summed over samples. */
typedef struct {
    double score, move;
    int samples, moves;
} Loss;

/* Adds the example's error to `loss` and, unless that is NULL, its slope to `slope`. */
void model_study(const Model *model, const Example *example, Model *slope, Loss *loss);
/* Adds what the hidden layer gets to `sums`. */
void model_add_inputs(const Model *model, const Example *example, float sums[FEATURES]);

void model_quantise(const Model *model, Weights *weights);
void model_dequantise(Model *model, const Weights *weights);

#endif
