/* A theme's sprites, rasterised at the size in pixels at which they are shown. */
#ifndef GAME_SDL_SPRITES_H
#define GAME_SDL_SPRITES_H

#include "engine/theme/look.h"

#include <SDL.h>
#include <stdbool.h>

enum { SPRITES_MAX = 256 };

typedef struct {
    const Blob *blob;
    int width, height, radius;
    bool used;
    SDL_Surface *image;
} Sprite;

typedef struct {
    int count;
    Sprite items[SPRITES_MAX];
} Sprites;

/* Premultiplied ARGB8888, owned by the cache. NULL if the file cannot be decoded. */
const SDL_Surface *sprites_get(Sprites *sprites, const Blob *blob, int width, int height,
                               int radius);
/* Frees those not asked for since the last call. */
void sprites_drop_unused(Sprites *sprites);
void sprites_clear(Sprites *sprites);

#endif
