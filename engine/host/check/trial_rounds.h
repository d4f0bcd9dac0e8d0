/* Positions to try an AI on. None is finished, and a seed always gives the same one. */
#ifndef ENGINE_HOST_CHECK_TRIAL_ROUNDS_H
#define ENGINE_HOST_CHECK_TRIAL_ROUNDS_H

#include "engine/rules/game.h"

/* Stones near the centre, with no three in any five points, so that an AI has to think. */
void trial_round_quiet(Game *round, Terms terms, int stones, uint64_t seed);
/* A stone in each corner, and one on an edge. */
void trial_round_edges(Game *round, Terms terms);
void trial_round_nearly_full(Game *round, Terms terms, int empty_points);

#endif
