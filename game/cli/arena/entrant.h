/* An AI in an arena or a tournament. */
#ifndef GAME_CLI_ARENA_ENTRANT_H
#define GAME_CLI_ARENA_ENTRANT_H

#include "engine/host/catalog/entry.h"

enum { ENTRANT_NAME_SIZE = 96 };

typedef struct {
    AiEntry ai;
    Fault load_fault; /* one that has this forfeits every game with it */
    char name[ENTRANT_NAME_SIZE];
} Entrant;

/* Names each after its AI or, where two would be alike, after its label; failing that, with its
 * number too. */
void entrants_name(Entrant *entrants, const char *const *labels, int count);

#endif
