/* --screenshot: the window as it would look, with no display. */
#ifndef GAME_SDL_SCREENSHOT_H
#define GAME_SDL_SCREENSHOT_H

#include "game/sdl/frontend.h"

/* Of the record in Review if one is open, or else of a sample round. */
bool screenshot_save(Frontend *frontend, const char *path, Problem *problem);

#endif
