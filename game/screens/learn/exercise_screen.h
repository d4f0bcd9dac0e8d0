/* A lesson's step or a puzzle: a board, and a card that asks and answers. */
#ifndef GAME_SCREENS_LEARN_EXERCISE_SCREEN_H
#define GAME_SCREENS_LEARN_EXERCISE_SCREEN_H

#include "game/screens/aim.h"

typedef struct {
    Aim aim;
    Scroll card;
    unsigned seen; /* of what the card said when it was last laid out */
} ExerciseScreen;

void draw_exercise_screen(Frame *frame, ExerciseScreen *screen);
/* Returns whether it had a use for the input. */
bool exercise_screen_input(Frame *frame, ExerciseScreen *screen, const Input *input);

#endif
