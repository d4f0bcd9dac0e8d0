/* The coach in Review: the player's key moments, and a line that is shown a stone at a time. */
#ifndef GAME_SCREENS_COACH_PANEL_H
#define GAME_SCREENS_COACH_PANEL_H

#include "game/screens/frame.h"

/* The card of the line or the moment that is shown, and a row for each other moment. */
void add_coach(Frame *frame, Rect *column, bool with_card);

/* Where there is no room for a card, its parts go apart. Both need a line or a moment. */
void draw_coach_strip(Frame *frame, Rect rect);
/* The words scroll in `area`, and the buttons share `row`. */
void draw_coach_in_brief(Frame *frame, Rect area, Scroll *scroll, Rect row);

#endif
