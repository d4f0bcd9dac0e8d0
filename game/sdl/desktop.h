/* The clipboard and the file manager. */
#ifndef GAME_SDL_DESKTOP_H
#define GAME_SDL_DESKTOP_H

#include "game/services/services.h"

void desktop_paste(Services *services);
void desktop_open_folder(App *app, Folder folder);

#endif
