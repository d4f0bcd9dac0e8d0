/* What each AI said of its last move, where the session shows that. */
#ifndef GAME_SCREENS_THOUGHTS_PANEL_H
#define GAME_SCREENS_THOUGHTS_PANEL_H

#include "game/screens/board_view.h"

/* Score, depth and line, for both seats. */
void add_thoughts(Frame *frame, Rect *column, bool compact, float gap);
/* While play is paused: how the AI that has just moved expects it to go on, in faint stones. */
void draw_expected_line(Frame *frame, const BoardView *view);

#endif
