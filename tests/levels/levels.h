/* The three bundled levels, loaded as the game loads them, and questions about their moves that
 * are answered by the rules' own scanner. */
#ifndef TESTS_LEVELS_LEVELS_H
#define TESTS_LEVELS_LEVELS_H

#include "engine/rules/story.h"

#include <fiveline/plugin.h>

typedef enum { ROOKIE, STEADY, SHARP, LEVEL_COUNT } Level;

const FivelineAi *level_ai(Level level);
/* Checks that the move is legal. */
Point level_answer(Level level, const Game *round, uint64_t seed);
Game level_game(Level black, Level white, Terms terms, uint64_t seed);

Game round_after(const Game *round, Point move);
int count_threes(const Game *round, Stone color);
int count_fours(const Game *round, Stone color);

#endif
