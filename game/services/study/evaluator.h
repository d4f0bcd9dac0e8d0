/* Keeps an AI at work on the position that Study's analysis asks about. */
#ifndef GAME_SERVICES_STUDY_EVALUATOR_H
#define GAME_SERVICES_STUDY_EVALUATOR_H

#include "engine/host/run/player.h"
#include "game/services/port.h"

/* All zero is idle. */
typedef struct {
    Job job;
    Player *player; /* stays open between positions, and so keeps what it has learnt */
    unsigned id;    /* of the request last started */
    AiEntry ai;
    Game game;
    int lines;

    Signal progress;
    GMutex lock; /* for `latest` */
    Candidates latest;
    bool answered;
    Fault fault;
} Evaluator;

/* Passes results on, and follows the model's request. It never waits for the AI. */
void evaluator_sync(Evaluator *evaluator, const Port *port);
void evaluator_stop(Evaluator *evaluator);

#endif
