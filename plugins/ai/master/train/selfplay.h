/* Games of the engine against itself, at a fixed number of nodes a move. */
#ifndef PLUGINS_AI_MASTER_TRAIN_SELFPLAY_H
#define PLUGINS_AI_MASTER_TRAIN_SELFPLAY_H

#include "engine/rules/random.h"
#include "plugins/ai/master/search/engine.h"
#include "plugins/ai/master/train/games.h"

typedef struct {
    Engine *engine;
    const Network *network;
    Tuning tuning;
    int nodes;
} Contender;

/* Scatters a few stones, again and again until a search finds the score within `evenness`. */
void selfplay_opening(const Contender *judge, Terms terms, int evenness, Random *random,
                      TrainingGame *game);
/* Plays on until a win is plain to see, or the game has grown long. Returns the winner, if any. */
Stone selfplay_finish(const Contender *black, const Contender *white, TrainingGame *game);
/* Plays an opening with both colours, and writes the games. Returns the first contender's wins less
 * its losses. */
int selfplay_pair(const Contender contenders[2], const TrainingGame *opening, FILE *games);

#endif
