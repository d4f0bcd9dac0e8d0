/* A picture as a square of premultiplied ARGB8888 pixels. The caller frees the surface; after NULL,
 * SDL_GetError has the cause. */
#ifndef GAME_SDL_RASTER_H
#define GAME_SDL_RASTER_H

#include "engine/theme/look.h"

#include <SDL.h>

SDL_Surface *raster_draw(const Blob *picture, int side);
/* The same, but a PNG with fewer pixels is not enlarged. */
SDL_Surface *raster_draw_at_most(const Blob *picture, int side);

#endif
