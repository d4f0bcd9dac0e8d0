/* The main loop: when to draw, and how long to sleep. */
#ifndef GAME_SDL_LOOP_H
#define GAME_SDL_LOOP_H

#include "game/sdl/frontend.h"

/* Draws what has changed, then waits no longer than `longest_ms` for input and handles it. */
void loop_step(Frontend *frontend, int longest_ms);

#endif
