/* How to play. */
#ifndef GAME_SCREENS_HELP_PAGE_H
#define GAME_SCREENS_HELP_PAGE_H

#include "game/screens/page.h"

void draw_help_page(Frame *frame, Page *page);

#endif
