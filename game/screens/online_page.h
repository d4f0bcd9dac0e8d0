/* Joining or hosting an online match. */
#ifndef GAME_SCREENS_ONLINE_PAGE_H
#define GAME_SCREENS_ONLINE_PAGE_H

#include "game/screens/page.h"
#include "game/toolkit/text_field.h"

void draw_online_page(Frame *frame, Page *page, TextField *invitation);

#endif
