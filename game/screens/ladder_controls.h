/* Choosing a step of the ladder, beside the board. */
#ifndef GAME_SCREENS_LADDER_CONTROLS_H
#define GAME_SCREENS_LADDER_CONTROLS_H

#include "game/screens/frame.h"

/* The step in seat two, if the player may change it; else 0. */
int chosen_step(const App *app);
/* Takes a button for the step below and one for the step above from the ends of the row. */
void add_step_arrows(Frame *frame, Rect *row, StyleRole style, float gap);
/* A row with those, and the step between them. Nothing if no step is chosen. */
void add_step_chooser(Frame *frame, Rect *column, float gap);

#endif
