/* PNG files. */
#ifndef GAME_SDL_PICTURE_H
#define GAME_SDL_PICTURE_H

#include "game/model/app.h"
#include "game/text/text_engine.h"

#include <SDL.h>

/* With numbered stones, under a new name among the user's pictures. Tells the user where. */
void picture_save_board(App *app, TextEngine *text);
/* A NULL surface is one that SDL could not make. */
bool picture_write(SDL_Surface *surface, const char *path, Problem *problem);
void picture_copy_board(App *app, TextEngine *text, SDL_Window *window);

#endif
