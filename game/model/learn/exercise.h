/* Runs App.exercise. It has its own board, so the match is never touched. */
#ifndef GAME_MODEL_LEARN_EXERCISE_H
#define GAME_MODEL_LEARN_EXERCISE_H

#include "game/model/app.h"

/* For a lesson or a puzzle. */

/* Shows the position with an empty card, and asks for a move. Closes an exercise of another kind.
 */
void exercise_begin(App *app, const ExerciseKind *kind, const Game *start);
/* Plays `line`, whose colours alternate, a stone at a time. ASKING then wants the next move; WRONG
 * numbers the stones, as the refutation; SOLVED ends the exercise. */
void exercise_answer(App *app, ExercisePhase phase, const Point *line, int length);
void exercise_say(App *app, const char *heading, const char *text);
void exercise_mark(App *app, Point point, PointMark mark);

/* For the window. */

bool exercise_accepts_step(const App *app);
bool exercise_has_hint(const App *app);
/* Takes the actions of play too, while it is in sight. */
void exercise_apply(App *app, Action action);
/* Back to the Learn page. */
void exercise_close(App *app);
/* Closes one that the player has left by another way, and leaves a screen that has none. */
void exercise_settle(App *app);
int64_t exercise_next_tick(const App *app);
/* Returns whether a stone was due. */
bool exercise_tick(App *app);

#endif
