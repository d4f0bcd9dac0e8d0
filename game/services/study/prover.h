/* Runs the solver for Study. */
#ifndef GAME_SERVICES_STUDY_PROVER_H
#define GAME_SERVICES_STUDY_PROVER_H

#include "game/services/port.h"

/* All zero is idle. */
typedef struct {
    Job job;
    unsigned id;
    SolverTask task;
    Board board;
    Stone to_move;
    int64_t deadline_us;

    ProofLines proof;
    DefenceMap defences;
    bool timed_out;
} StudyProver;

/* Passes the answer on, and follows the model's task. */
void study_prover_sync(StudyProver *prover, const Port *port);

#endif
