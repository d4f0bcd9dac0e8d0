/* Finds plugins and themes, and again whenever their folders change. */
#ifndef GAME_SERVICES_SCANNER_H
#define GAME_SERVICES_SCANNER_H

#include "game/services/port.h"

typedef struct {
    Job job;
    Settings settings;
    Catalog found;
    uint64_t stamp;
} Scanner;

/* Starts a scan if one is needed. */
void scanner_look(Scanner *scanner, const Port *port);
/* Drops a scan that may have missed something new, and starts another. */
void scanner_restart(Scanner *scanner, const Port *port);
/* Returns whether it sent a catalog. */
bool scanner_collect(Scanner *scanner, const Port *port);
void scanner_stop(Scanner *scanner);

#endif
