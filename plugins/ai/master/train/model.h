/* The network in floating point, with the slope of its error. */
#ifndef PLUGINS_AI_MASTER_TRAIN_MODEL_H
#define PLUGINS_AI_MASTER_TRAIN_MODEL_H

#include "plugins/ai/master/train/samples.h"

#include <math.h>

/* The sums of features shrink by this much, to about 1, on their way to the hidden layer. */
enum { SUM_DIVISOR = 8 };
/* One chance says less than one choice among many moves, but matters as much. */
enum { SCORE_EMPHASIS = 6 };

typedef struct {
    alignas(CACHE_LINE) float window_gain[2][WINDOW_KINDS][WINDOW_CHANNELS];
    float window_bias[2][WINDOW_KINDS][WINDOW_CHANNELS];
    float hidden[HIDDEN][INPUTS];
    float hidden_bias[HIDDEN];
    float second[HIDDEN][HIDDEN];
    float second_bias[HIDDEN];
    float policy[HIDDEN][INPUTS];
    float policy_bias[INPUTS];
    float nearness[2][NEARNESS_KINDS];
    float score[2 * HIDDEN];
    float score_bias;
} Head;

typedef struct {
    alignas(CACHE_LINE) float rows[TABLES * ROW_COUNT][CHANNELS];
    float mix[CHANNELS][WINDOW_CHANNELS];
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

/* What the hidden layers get and give, summed over samples. */
typedef struct {
    float inputs[INPUTS];
    float hidden[2 * HIDDEN];
} Activity;

/* Adds the example's error to `loss` and, unless that is NULL, its slope to `slope`. */
void model_study(const Model *model, const Example *example, Model *slope, Loss *loss);
void model_add_activity(const Model *model, const Example *example, Activity *activity);

#endif
