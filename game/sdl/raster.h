/* A picture as premultiplied ARGB8888 pixels. The caller frees the surface; after NULL,
 * SDL_GetError has the cause. */
#ifndef GAME_SDL_RASTER_H
#define GAME_SDL_RASTER_H

#include "engine/theme/look.h"

#include <SDL.h>

SDL_Surface *raster_draw(const Blob *picture, int width, int height);
/* With at most `side` pixels either way, and not enlarged. It keeps its shape unless `square`. */
SDL_Surface *raster_draw_at_most(const Blob *picture, int side, bool square);

#endif
