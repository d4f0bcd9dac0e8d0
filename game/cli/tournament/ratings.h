/* Elo for many players at once: the Bradley-Terry model, fitted by maximum likelihood. */
#ifndef GAME_CLI_TOURNAMENT_RATINGS_H
#define GAME_CLI_TOURNAMENT_RATINGS_H

#include "game/cli/arena/contest.h"

typedef struct {
    double elo;   /* the mean of all is 0 */
    double error; /* half the width of its 95% interval */
} Rating;

/* Fills `count` ratings. Each player is also given one draw against a player of 0, so that taking
 * every point, or none, has a finite rating. */
void ratings_fit(const Pairing *pairings, int pairing_count, Rating *ratings, int count);

#endif
