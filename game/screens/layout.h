/* Where the parts of the board screen go: a pure function of the window's size. */
#ifndef GAME_SCREENS_LAYOUT_H
#define GAME_SCREENS_LAYOUT_H

#include "game/screens/frame.h"

typedef enum {
    LAYOUT_WIDE, /* the controls are beside the board */
    LAYOUT_LOW,  /* so are the status bar and the note */
    LAYOUT_TALL, /* the controls are above and below it */
} LayoutKind;

typedef struct {
    LayoutKind kind;
    Rect top; /* only when tall */
    Rect status, note, board, side;
} Layout;

/* A tall layout keeps `top_rows` controls above the board, and at least `below` points under it. */
Layout layout_board_screen(Display display, int top_rows, float below);

BoardGeometry board_geometry(Display display, Rect rect, int size);
Vec board_position(const BoardGeometry *board, Point point);
/* The nearest point, which may be off the board. */
Point board_point_near(const BoardGeometry *board, Vec at);

/* Pixels to a point: the screen's density, or more in a very large window, or less in one that
 * would otherwise be too small for the controls. */
float layout_scale(int pixel_width, int pixel_height, float density);

#endif
