/* Master as the puzzle maker uses it: to play quick, careless games, and for a second opinion. */
#ifndef PLUGINS_AI_MASTER_PUZZLES_GAMES_H
#define PLUGINS_AI_MASTER_PUZZLES_GAMES_H

#include "engine/rules/game.h"
#include "plugins/ai/master/search/engine.h"

Engine *games_engine(void);
/* The same seed gives the same game, with the same weights. */
void games_play(Engine *engine, Rule rule, uint64_t seed, Game *game);
/* Master's score for the side to move, after so many nodes. */
int games_score(Engine *engine, const Board *board, Stone to_move, int nodes);
/* A glance at the best few moves. Returns how many it scored, which is 0 if the choice is plain. */
int games_scores(Engine *engine, const Board *board, Stone to_move, int lines,
                 int scores[LINES_MAX]);

#endif
