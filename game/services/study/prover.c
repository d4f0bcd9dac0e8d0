#include "game/services/study/prover.h"

#include "game/model/study/solving.h"
#include "game/services/study/report.h"

/* Defences try every point, so each gets a share. */
enum { NODES_FOR_A_DEFENCE = 100000 };

static bool should_stop(void *context)
{
    StudyProver *prover = context;
    prover->timed_out = g_get_monotonic_time() >= prover->deadline_us;
    return prover->timed_out || atomic_load(&prover->job.stop);
}

static void work(void *context)
{
    StudyProver *prover = context;
    SolveLimits limits = {.should_stop = should_stop, .context = prover};
    prover->timed_out = false;
    if (prover->task == SOLVER_PROVING) {
        limits.quiet_moves = true;
        explain_win(&prover->board, prover->to_move, &limits, &prover->proof);
    } else {
        limits.nodes = NODES_FOR_A_DEFENCE;
        explain_defences(&prover->board, prover->to_move, &limits, &prover->defences);
    }
}

void study_prover_sync(StudyProver *prover, const Port *port)
{
    const Study *study = &port->app->study;
    if (job_collect(&prover->job))
        STUDY_REPORT(port, STUDY_SOLVED,
                     .solved = {prover->id, &prover->proof, &prover->defences, prover->timed_out});
    bool wanted = study->solver.task != SOLVER_IDLE;
    if (prover->job.busy && (!wanted || study->solver.id != prover->id))
        atomic_store(&prover->job.stop, true);
    if (prover->job.busy || !wanted)
        return;
    const Game *game = &study->document->diagram.game;
    prover->id = study->solver.id;
    prover->task = study->solver.task;
    prover->board = game->board;
    prover->to_move = game_to_move(game);
    prover->deadline_us = g_get_monotonic_time() + SOLVER_SECONDS * G_TIME_SPAN_SECOND;
    job_start(&prover->job, work, prover, port->wake);
}
