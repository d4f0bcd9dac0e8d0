/* Finds Study's position in the player's own games. */
#ifndef GAME_SERVICES_STUDY_OWN_GAMES_H
#define GAME_SERVICES_STUDY_OWN_GAMES_H

#include "game/services/port.h"

/* All zero is idle. */
typedef struct {
    Job job;
    bool indexed; /* since Study last came into sight */
    char *folder;
    GameIndex *index;
    Problem problem;
} OwnGames;

void own_games_sync(OwnGames *games, const Port *port);
void own_games_stop(OwnGames *games);

#endif
