/* Text, measured and rasterised at its size in pixels. */
#ifndef GAME_SDL_FONTS_H
#define GAME_SDL_FONTS_H

#include "engine/base/problem.h"
#include "game/toolkit/draw_list.h"

#include <SDL.h>

typedef struct Fonts Fonts;

typedef struct {
    const SDL_Surface *mask; /* valid until the next call; NULL if there is nothing to draw */
    int middle;              /* from the mask's top to the middle of a capital letter */
} Lettering;

/* Finds Inter, or another common font. */
Fonts *fonts_open(Problem *problem);
void fonts_close(Fonts *fonts);
/* Uses a theme's font, which must outlive its use, or with NULL the usual one again. */
void fonts_use(Fonts *fonts, const Blob *font);

int fonts_width(Fonts *fonts, const char *text, int size, Weight weight);
Lettering fonts_render(Fonts *fonts, const char *text, int size, Weight weight);

#endif
