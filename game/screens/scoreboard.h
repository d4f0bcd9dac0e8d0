/* Who plays which colour, the score and the clocks. */
#ifndef GAME_SCREENS_SCOREBOARD_H
#define GAME_SCREENS_SCOREBOARD_H

#include "game/screens/frame.h"

/* Such as "2 : 1", or "" if the session keeps no score. */
const char *score_text(Frame *frame);
/* Such as "4:07" or "1:30:00", rounded up. */
const char *time_text(Gui *gui, int ms);
void add_scoreboard(Frame *frame, Rect *column, const char *caption, bool compact, float gap);
/* The clock of the seat to act, at the right end of the status bar, where the eye is: when its
 * time is low, or `always`. */
void add_status_clock(Frame *frame, Rect *bar, bool always);

#endif
