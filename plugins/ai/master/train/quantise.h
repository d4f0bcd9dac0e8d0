/* Between the trainer's floating point and the search's integers. */
#ifndef PLUGINS_AI_MASTER_TRAIN_QUANTISE_H
#define PLUGINS_AI_MASTER_TRAIN_QUANTISE_H

#include "plugins/ai/master/train/model.h"

/* The nearest number that a byte holds, where `one` stands for 1. */
static inline float nearest_byte(float value, int one)
{
    return rintf(fminf(fmaxf(value * (float)one, INT8_MIN), INT8_MAX));
}

void model_quantise(const Model *model, Weights *weights);
void model_dequantise(Model *model, const Weights *weights);

#endif
