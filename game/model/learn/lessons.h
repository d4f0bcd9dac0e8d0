/* Takes the player through a lesson, on the exercise screen. */
#ifndef GAME_MODEL_LEARN_LESSONS_H
#define GAME_MODEL_LEARN_LESSONS_H

#include "engine/learn/lesson.h"
#include "game/model/app.h"

/* 0 until they have been loaded. */
int lessons_count(const App *app);
const Lesson *lessons_get(const App *app, int index);
bool lessons_is_done(const App *app, int index);
/* The first from `index` on, and then round again, that is not done; -1 if all are. */
int lessons_next(const App *app, int index);

/* Takes the array over. */
void lessons_receive(App *app, GPtrArray *lessons);
void lessons_open(App *app, int index);
/* What the solver made of the last move. */
void lessons_receive_verdict(App *app, const PuzzleWork *work);
void lessons_free(LearnPage *page);

#endif
