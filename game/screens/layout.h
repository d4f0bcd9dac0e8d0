/* Where the parts of a screen with a board go: a pure function of the window's size. */
#ifndef GAME_SCREENS_LAYOUT_H
#define GAME_SCREENS_LAYOUT_H

#include "game/toolkit/gui.h"

/* A top strip this wide holds two rows of controls side by side. */
#define DOUBLE_TOP_WIDTH 544.0F

typedef enum {
    LAYOUT_WIDE,   /* the panel is beside the board */
    LAYOUT_LOW,    /* so are the status bar and the note */
    LAYOUT_TALL,   /* the controls are above and below it */
    LAYOUT_SQUARE, /* a row above, a row below, and a slim panel beside it */
} LayoutKind;

typedef struct {
    LayoutKind kind;
    Rect top;  /* when tall or square */
    Rect foot; /* when square */
    Rect status, note, board, panel;
} Layout;

/* Whether the window is too small for any of those. See sheet.h. */
bool layout_needs_sheet(Display display);
/* `top_rows` is 1 or 2. On a sheet the kind is LAYOUT_LOW, with the panel under the board. */
Layout layout_board_screen(Display display, int top_rows);

/* Pixels to a point: the screen's density, or more in a very large window, or less in one that
 * would otherwise be too small for the controls. At this scale the board takes 80% of the window's
 * shorter side, or 70% if the window is nearer to a square than 5:4. */
float layout_scale(int pixel_width, int pixel_height, float density);

#endif
