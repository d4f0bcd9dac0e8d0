/* Does the work that puzzles and lessons ask of the solver in App.puzzles, on a thread. */
#ifndef GAME_SERVICES_PUZZLE_SOLVER_H
#define GAME_SERVICES_PUZZLE_SOLVER_H

#include "game/services/port.h"

/* All zero is idle. */
typedef struct {
    Job job;
    PuzzleWork work;
} PuzzleSolver;

void puzzle_solver_sync(PuzzleSolver *solver, const Port *port);

#endif
