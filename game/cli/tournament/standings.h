/* A tournament's cross-table, as text, JSON and CSV. */
#ifndef GAME_CLI_TOURNAMENT_STANDINGS_H
#define GAME_CLI_TOURNAMENT_STANDINGS_H

#include "game/cli/tournament/ratings.h"

#include <jansson.h>

typedef struct {
    int entrant;
    int rank; /* from 1; equals share one */
    int games, wins, losses, draws, forfeits;
    double points;
    Rating rating; /* means nothing without games */
} Standing;

typedef struct {
    const Contest *contest;
    Standing *rows; /* best first, by Elo */
    double *points; /* [row's entrant * count + opponent]; negative if they have not met */
} Standings;

/* `forfeits` is by entrant. */
void standings_make(Standings *standings, const Contest *contest, const int *forfeits);
void standings_free(Standings *standings);

/* Each result is the caller's. */
GString *standings_text(const Standings *standings);
GString *standings_csv(const Standings *standings);
json_t *standings_json(const Standings *standings);

#endif
