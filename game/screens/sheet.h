/* Large text can leave the window too small for a screen. The screen is then laid out on a sheet as
 * wide as the window and as long as its "page" or "panel" needs, and the whole sheet scrolls. */
#ifndef GAME_SCREENS_SHEET_H
#define GAME_SCREENS_SHEET_H

#include "game/toolkit/gui.h"

/* Starts as zero. */
typedef struct {
    Scroll scroll;
    float growth; /* beyond the window's height */
} Sheet;

/* Lay the screen out between these two. In a window with room they do nothing. */
void sheet_begin(Gui *gui, Sheet *sheet);
void sheet_end(Gui *gui, Sheet *sheet);

#endif
