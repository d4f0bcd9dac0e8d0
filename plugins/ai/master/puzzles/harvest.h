/* Fills a set with puzzles from new games, keeping a balance of rules, goals and lengths. */
#ifndef PLUGINS_AI_MASTER_PUZZLES_HARVEST_H
#define PLUGINS_AI_MASTER_PUZZLES_HARVEST_H

#include "engine/learn/puzzle.h"
#include "plugins/ai/master/search/engine.h"

typedef struct Harvest Harvest;

/* It borrows the engine and the set, which is full at about `wanted`. To be freed. */
Harvest *harvest_new(Engine *engine, GArray *puzzles, int wanted);
/* Plays one game under a rule that still has room, and adds at most one win and one defence from
 * it. Returns false once no rule has room. */
bool harvest_game(Harvest *harvest, uint64_t seed);
bool harvest_has(const GArray *puzzles, PuzzleId id);

#endif
