/* PNG files of the board and of the whole window. */
#ifndef GAME_SDL_PICTURE_H
#define GAME_SDL_PICTURE_H

#include "game/sdl/frontend.h"

/* With numbered stones, under a new name among the user's pictures. Tells the user where. */
void picture_save_board(App *app, Fonts *fonts);
/* The window as it would look: the record in Review if one is open, or else a sample round. */
bool picture_save_window(Frontend *frontend, const char *path, Problem *problem);

#endif
