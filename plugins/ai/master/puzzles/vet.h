/* Decides whether a position makes a fair puzzle, by judging every legal move in it. */
#ifndef PLUGINS_AI_MASTER_PUZZLES_VET_H
#define PLUGINS_AI_MASTER_PUZZLES_VET_H

#include "engine/learn/puzzle.h"
#include "plugins/ai/master/search/engine.h"

/* The puzzle has its rule, size, moves and goal. If it is fair, this fills in the rest. */
bool vet_puzzle(Engine *engine, Puzzle *puzzle);

#endif
