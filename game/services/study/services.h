/* All that connects Study's model to files, engines and the system's dialogs. */
#ifndef GAME_SERVICES_STUDY_SERVICES_H
#define GAME_SERVICES_STUDY_SERVICES_H

#include "game/services/study/chooser.h"
#include "game/services/study/draft.h"
#include "game/services/study/evaluator.h"
#include "game/services/study/own_games.h"
#include "game/services/study/prover.h"

/* All zero is idle. */
typedef struct {
    Chooser chooser;
    Draft draft;
    Evaluator evaluator;
    StudyProver prover;
    OwnGames own_games;
} StudyServices;

/* An EFFECT_STUDY. */
void study_services_perform(StudyServices *services, const Port *port, Effect effect);
void study_services_sync(StudyServices *services, const Port *port);
void study_services_stop(StudyServices *services, const Port *port);

#endif
