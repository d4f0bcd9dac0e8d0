/* Positions for the tests of the solver and of Master. */
#ifndef TESTS_TACTICS_SCATTER_H
#define TESTS_TACTICS_SCATTER_H

#include "engine/rules/game.h"
#include "engine/rules/random.h"

/* Up to so many random moves, none of which makes a four. */
Game scatter_stones(Random *random, int size, int count);
/* Nor is any a foul. */
Game scatter_stones_under(Rule rule, Random *random, int size, int count);
/* Each colour's stones, as "h8 i9". */
Board board_with(int size, const char *black, const char *white);

#endif
