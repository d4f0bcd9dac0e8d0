/* The player's finished rounds. */
#ifndef GAME_SCREENS_GAMES_PAGE_H
#define GAME_SCREENS_GAMES_PAGE_H

#include "game/screens/page.h"
#include "game/toolkit/text_field.h"

void draw_games_page(Frame *frame, Page *page, TextField *search);

#endif
