/* Puzzles in an app that is cut off from the world. */
#ifndef TESTS_MODEL_PUZZLES_H
#define TESTS_MODEL_PUZZLES_H

#include "tests/model/fixture.h"

/* Does the solver's work, as its service would, and waits for the reply to be played. */
void puzzle_serve(App *app);
/* Only the task in hand, with no time passing. */
void puzzle_do_work(App *app);
void puzzle_play(App *app, Point point);
/* Plays what the last hint would show, until the puzzle is solved. */
void puzzle_finish(App *app);
void puzzle_open_text(App *app, const char *record);

#endif
