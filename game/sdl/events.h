/* SDL's events, as gestures and actions. */
#ifndef GAME_SDL_EVENTS_H
#define GAME_SDL_EVENTS_H

#include "game/sdl/frontend.h"

void events_handle(Frontend *frontend, const SDL_Event *event);

#endif
