/* What SDL leaves to the window system. */
#ifndef GAME_SDL_NATIVE_H
#define GAME_SDL_NATIVE_H

#include "engine/base/problem.h"
#include "engine/os/desktop/native_window.h"

#include <SDL.h>

NativeWindow native_window(SDL_Window *window);
/* Puts the picture on the clipboard. */
bool native_copy_picture(SDL_Window *window, SDL_Surface *picture, Problem *problem);

#endif
