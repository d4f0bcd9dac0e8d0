/* Analyses the record in Review. */
#ifndef GAME_SERVICES_ANALYSER_H
#define GAME_SERVICES_ANALYSER_H

#include "game/services/port.h"

typedef struct {
    ReviewJob *job;
    Signal progress;
} Analyser;

void analyser_start(Analyser *analyser, const Port *port);
void analyser_collect(Analyser *analyser, const Port *port);
void analyser_stop(Analyser *analyser);

#endif
