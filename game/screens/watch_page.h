/* Choosing two AIs to watch. */
#ifndef GAME_SCREENS_WATCH_PAGE_H
#define GAME_SCREENS_WATCH_PAGE_H

#include "game/screens/page.h"

void draw_watch_page(Frame *frame, Page *page);

#endif
