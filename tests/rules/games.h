/* Rounds for tests to work on. */
#ifndef TESTS_RULES_GAMES_H
#define TESTS_RULES_GAMES_H

#include "engine/rules/match.h"
#include "engine/rules/random.h"

/* The moves must be legal. */
Game game_of(int size, const char *moves);
Game game_under(Terms terms, const char *moves);
/* Black's stones in order on 15x15, with White's replies out of the way along the top. */
Game game_of_black(const char *moves);
Point point_of(int size, const char *name);

/* Mostly near earlier stones, so that lines form. */
Point random_move(const Game *round, Random *random);
/* Played to its end, on any size. */
Game random_game(uint64_t seed);
/* The same, with no foul. */
Game random_game_under(Rule rule, uint64_t seed);
/* A full board with no five. */
Game drawn_game(int size);

Game game_turned(const Game *round, int symmetry);

static inline MoveVerdict match_play(Match *match, Point point)
{
    return match_apply(match, game_event_at(&match->round, point));
}

/* `names` is a list in any order. */
void assert_points(const Point *points, int count, int size, const char *names);

#endif
