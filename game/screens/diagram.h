/* Small pictures of positions. */
#ifndef GAME_SCREENS_DIAGRAM_H
#define GAME_SCREENS_DIAGRAM_H

#include "game/screens/frame.h"

/* A diagram is rows of equal length with / between them. X and O are stones, and digits numbered
 * ones, odd for black. A . is an empty point, # a shaded one, ! a forbidden one and ? an offer. */
Vec diagram_size(const char *diagram, float cell);
/* In the middle of `rect`, which the board fills. `description` is for the tree. */
void draw_diagram(Frame *frame, Rect rect, const char *diagram, const char *description);
/* The part of a board that has the stones, too small for their sprites. */
void draw_thumbnail(Frame *frame, Rect rect, const Board *board);
/* Three stones on a corner of another look's board. */
void draw_theme_preview(Gui *gui, Rect rect, const Look *look);

#endif
