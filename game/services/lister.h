/* Lists the games folder. */
#ifndef GAME_SERVICES_LISTER_H
#define GAME_SERVICES_LISTER_H

#include "game/services/port.h"

typedef struct {
    Job job;
    bool again; /* once the present listing is done */
    char *folder;
    GameLibrary library;
    bool listed;
    Problem problem;
} Lister;

void lister_start(Lister *lister, const Port *port);
void lister_collect(Lister *lister, const Port *port);
void lister_stop(Lister *lister);

#endif
