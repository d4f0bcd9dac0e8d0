#include "game/services/puzzle_solver.h"

#include "game/model/learn/puzzles.h"

static void run(void *context)
{
    PuzzleSolver *solver = context;
    puzzles_do_work(&solver->work, &solver->job.stop);
}

void puzzle_solver_sync(PuzzleSolver *solver, const Port *port)
{
    if (job_collect(&solver->job))
        port_send(port, MESSAGE(MESSAGE_PUZZLE_WORK, .puzzle_work = &solver->work));
    const PuzzleWork *asked = &port->app->puzzles.work;
    bool wanted = asked->task != PUZZLE_IDLE;
    if (solver->job.busy && (!wanted || asked->id != solver->work.id))
        atomic_store(&solver->job.stop, true);
    if (solver->job.busy || !wanted)
        return;
    solver->work = *asked;
    job_start(&solver->job, run, solver, port->wake);
}
