/* The Learn page: what to do next, the lessons, and the player's progress. */
#ifndef GAME_SCREENS_LEARN_PAGE_H
#define GAME_SCREENS_LEARN_PAGE_H

#include "game/screens/page.h"

void draw_learn_page(Frame *frame, Page *page);

#endif
