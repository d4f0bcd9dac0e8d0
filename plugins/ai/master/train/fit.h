/* Fits the network to samples by gradient descent (AdamW), from a random start. */
#ifndef PLUGINS_AI_MASTER_TRAIN_FIT_H
#define PLUGINS_AI_MASTER_TRAIN_FIT_H

#include "plugins/ai/master/train/samples.h"

/* Shuffles the samples, and holds the last few back to write its progress to `log`. False when
 * memory runs out. */
bool fit(Samples *samples, int epochs, uint64_t seed, FILE *log, Weights *weights);

#endif
