/* The study's position on a board: stones, marks, next moves, and what the engines say. */
#ifndef GAME_SCREENS_STUDY_BOARD_H
#define GAME_SCREENS_STUDY_BOARD_H

#include "game/screens/board_view.h"

/* The numbered stones and the node's marks: all that a copied picture holds. */
void draw_study_position(const BoardView *view, const Document *document);
/* The same, with the next moves, fouls, candidates and defences. `line` is the candidate whose
 * line is shown in their place, or -1. */
void draw_study_board(Frame *frame, const BoardView *view, int line);
/* Not of MARK_NONE. */
const char *mark_shape_name(MarkShape shape);
void draw_mark_shape(Gui *gui, Vec at, float side, MarkShape shape, Rgba ink);

#endif
