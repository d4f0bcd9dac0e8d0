/* Turns draw lists into pixels, repainting only where one differs from the last. */
#ifndef GAME_SDL_PAINTER_H
#define GAME_SDL_PAINTER_H

#include "game/sdl/fonts.h"
#include "game/sdl/sprites.h"

enum { PAINTER_TILES = 48 };

typedef struct {
    Fonts *fonts;
    Sprites sprites;
    SDL_Surface *surface;
    float scale;
    uint64_t tiles[PAINTER_TILES][PAINTER_TILES]; /* a hash of what each tile shows */
} Painter;

/* `scale` is pixels to a point. Returns false if there is no memory for the surface. */
bool painter_resize(Painter *painter, int width, int height, float scale);
/* Returns the part of the surface that changed, which may be empty. */
SDL_Rect painter_paint(Painter *painter, const DrawList *list);
/* Call when sprites or the font have been replaced. */
void painter_forget(Painter *painter);
void painter_free(Painter *painter);

/* In points. `context` is the painter. */
float painter_text_width(void *context, const char *text, Font font);

#endif
