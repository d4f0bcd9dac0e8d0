/* Games of the engine against itself, at a fixed number of nodes a move. */
#ifndef PLUGINS_AI_MASTER_TRAIN_SELFPLAY_H
#define PLUGINS_AI_MASTER_TRAIN_SELFPLAY_H

#include "engine/rules/random.h"
#include "plugins/ai/master/search/engine.h"
#include "plugins/ai/master/train/games.h"

/* Scatters a few stones, again and again until a search finds the score within `evenness`. */
void selfplay_opening(Engine *engine, int nodes, int evenness, Random *random, TrainingGame *game);
/* Plays on until a win is plain to see, or the game has grown long. */
void selfplay_finish(Engine *engine, int nodes, TrainingGame *game);

#endif
