/* The Learn page's view of the player's progress. */
#ifndef GAME_SCREENS_LEARN_PROGRESS_PANEL_H
#define GAME_SCREENS_LEARN_PROGRESS_PANEL_H

#include "game/screens/frame.h"

void draw_next_opponent_card(Frame *frame, Rect rect);
/* Both ratings over time, and the mistakes that recur. */
void add_progress(Frame *frame, Rect *column);

#endif
