/* Positions to try an AI on. None is finished, and a seed always gives the same one. */
#ifndef ENGINE_HOST_TRIAL_ROUNDS_H
#define ENGINE_HOST_TRIAL_ROUNDS_H

#include "engine/rules/round.h"

/* Stones near the centre, with no three in any five points, so that an AI has to think. */
void trial_round_quiet(Round *round, int size, int stones, uint64_t seed);
/* A stone in each corner, and one on an edge. */
void trial_round_edges(Round *round, int size);
void trial_round_nearly_full(Round *round, int size, int empty_points);

#endif
