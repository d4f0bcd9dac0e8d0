/* Letters and digits from key events, which no input method sees first. */
#ifndef GAME_SDL_KEYS_H
#define GAME_SDL_KEYS_H

#include <SDL.h>

/* 'a' to 'z' or '0' to '9' on any layout, or else 0. */
char key_character(SDL_Keysym key);

#endif
