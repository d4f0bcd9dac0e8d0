/* From a command line's AIs and folders to a tournament's entrants. */
#ifndef GAME_CLI_TOURNAMENT_ROSTER_H
#define GAME_CLI_TOURNAMENT_ROSTER_H

#include "engine/store/settings.h"
#include "game/cli/arena/entrant.h"

#include <glib.h>

enum { ENTRANTS_MAX = 256 };

typedef struct {
    GArray *entrants;    /* of Entrant, all named */
    GPtrArray *warnings; /* sentences */
} Roster;

/* `specs` ends with NULL. An AI that is named must play by the terms; one in a folder that cannot,
 * or is broken, gets a load fault. Free the roster even after a failure. */
bool roster_read(Roster *roster, const char *const *specs, const Settings *settings, Terms terms,
                 Problem *problem);
void roster_free(Roster *roster);

#endif
