/* What the exercise's card says of a puzzle. It claims no more than the solver has proved. */
#ifndef GAME_MODEL_LEARN_PUZZLE_WORDS_H
#define GAME_MODEL_LEARN_PUZZLE_WORDS_H

#include "game/model/app.h"

/* "Black wins in 3", "Find the only defence". */
Sentence puzzle_goal_words(const Challenge *challenge, bool bundled);
/* `text` may be NULL, for the usual one. */
void puzzle_say_goal(App *app, const char *text);
void puzzle_say_refusal(App *app, const Ruling *ruling, bool counts);
void puzzle_say_solved(App *app);
/* The kind of move, then its stones, then the point. */
void puzzle_give_hint(App *app);

#endif
