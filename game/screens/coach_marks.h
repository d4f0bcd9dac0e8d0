/* A key moment's reason, drawn on the board. */
#ifndef GAME_SCREENS_COACH_MARKS_H
#define GAME_SCREENS_COACH_MARKS_H

#include "game/screens/board_view.h"

/* Over the position after the moment's move. */
void draw_moment_marks(const BoardView *view, const Board *board, const Moment *moment);
/* A disc with "!" for a move that lost, or "?". */
void draw_mistake_flag(Gui *gui, Vec at, float side, bool losing);

#endif
