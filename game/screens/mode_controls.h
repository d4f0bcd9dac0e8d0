/* The top control, and the level row that opens under it. */
#ifndef GAME_SCREENS_MODE_CONTROLS_H
#define GAME_SCREENS_MODE_CONTROLS_H

#include "game/screens/frame.h"

/* How many rows they take when compact. */
int mode_control_rows(const App *app);
void add_mode_controls(Frame *frame, Rect *column, bool compact);

#endif
