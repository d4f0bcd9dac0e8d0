/* Keys for those who do not see the board: some read it out, and Shift with an arrow moves a cursor
 * over one that has none of its own. */
#ifndef GAME_SCREENS_ACCESS_READING_H
#define GAME_SCREENS_ACCESS_READING_H

#include "game/screens/board_facts.h"

/* Returns whether it had a use for the key. What is to be said takes the place of `speech`. */
bool reading_key(Frame *frame, const Input *input, GString *speech);
void reading_move_cursor(Gui *gui, BoardFacts *facts, Point point);
/* Call when the screen has been laid out, and before what lies over it. */
void draw_reading_cursor(Frame *frame);

#endif
