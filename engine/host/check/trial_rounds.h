/* Positions to try an AI on. None is finished, and a seed always gives the same one. */
#ifndef ENGINE_HOST_CHECK_TRIAL_ROUNDS_H
#define ENGINE_HOST_CHECK_TRIAL_ROUNDS_H

#include "engine/rules/game.h"
#include "engine/rules/random.h"

/* Stones near the centre, with no three in any five points, so that an AI has to think. */
void trial_round_quiet(Game *round, Terms terms, int stones, uint64_t seed);
/* A stone in each corner, and one on an edge. */
void trial_round_edges(Game *round, Terms terms);
void trial_round_nearly_full(Game *round, Terms terms, int empty_points);
/* Set up, with the order unknown and only that point empty. */
void trial_round_one_gap(Game *round, Terms terms, Point gap);
/* To a round that has only such stones: one more, which makes no threat. False, and no stone, once
 * there is no room for it and another. */
bool trial_round_add_stone(Game *round, Random *random);

#endif
