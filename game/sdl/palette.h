/* Scales a picture that has a palette, without first widening it to four bytes a pixel: for the
 * wooden board, that copy alone is a twentieth of the time to the first frame. */
#ifndef GAME_SDL_PALETTE_H
#define GAME_SDL_PALETTE_H

#include <SDL.h>

/* The image has one byte a pixel and is opaque. The result is new, in ARGB8888, or NULL. */
SDL_Surface *palette_stretch(const SDL_Surface *image, int width, int height);

#endif
