/* Every level, with what it is like or why it cannot play. */
#ifndef GAME_SCREENS_LEVELS_PAGE_H
#define GAME_SCREENS_LEVELS_PAGE_H

#include "game/screens/page.h"

void draw_levels_page(Frame *frame, Page *page);

#endif
