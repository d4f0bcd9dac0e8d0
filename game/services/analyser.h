/* Analyses the record in Review, a round that has just ended, and a move that is tried again. */
#ifndef GAME_SERVICES_ANALYSER_H
#define GAME_SERVICES_ANALYSER_H

#include "game/services/port.h"

typedef struct {
    ReviewJob *job; /* or NULL */
    Replay *replay;
    char analyst[ID_SIZE];
    Signal progress;
} Analysis;

typedef struct {
    Job job;
    unsigned request;
    AiEntry ai;
    Game game;
    Moment moment;
    Attempt attempt;
} AttemptJob;

typedef struct {
    Analysis record;
    Analysis round;          /* goes on whether or not Review is open */
    const Analysis *watched; /* by Review: one of those, or NULL */
    AttemptJob attempt;
} Analyser;

/* With `recall`, an analysis that has been kept will do. */
void analyser_start(Analyser *analyser, const Port *port, bool recall);
/* Review has no more use for it. */
void analyser_cancel(Analyser *analyser);
void analyser_start_round(Analyser *analyser, const Port *port);
void analyser_judge_attempt(Analyser *analyser, const Port *port);
void analyser_collect(Analyser *analyser, const Port *port);
void analyser_stop(Analyser *analyser);

#endif
