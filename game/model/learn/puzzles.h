/* Puzzles as an exercise: the day's, rated ones, the player's missed wins and a file's problems. */
#ifndef GAME_MODEL_LEARN_PUZZLES_H
#define GAME_MODEL_LEARN_PUZZLES_H

#include "game/model/app.h"

void puzzles_apply(App *app, Action action);
/* Takes the reference. `path` may be NULL. `first` counts from 0. */
void puzzles_open_collection(App *app, Collection *collection, const char *path, int first);
/* For the service. Any thread; `stop` may be NULL. */
void puzzles_do_work(PuzzleWork *work, const atomic_bool *stop);
void puzzles_receive(App *app, const PuzzleWork *work);
void puzzles_free(Puzzles *puzzles);

/* Returns how many missed wins are due. `first` is set if there is one. */
int puzzles_missed_wins_due(const App *app, const MissedWin **first);

#endif
