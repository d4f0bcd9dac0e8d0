/* "Prove a win" and "Show defences". */
#ifndef GAME_MODEL_STUDY_SOLVING_H
#define GAME_MODEL_STUDY_SOLVING_H

#include "game/model/app.h"

enum { SOLVER_SECONDS = 20 };

/* SOLVER_IDLE stops the task in hand. */
void study_solve(App *app, SolverTask task);
void study_solving_receive(App *app, const StudyMessage *message);

#endif
