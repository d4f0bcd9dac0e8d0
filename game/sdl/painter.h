/* Turns draw lists into pixels, repainting only where one differs from the last. */
#ifndef GAME_SDL_PAINTER_H
#define GAME_SDL_PAINTER_H

#include "game/sdl/damage.h"
#include "game/sdl/sprites.h"
#include "game/text/text_engine.h"
#include "game/toolkit/draw_list.h"

typedef struct {
    TextEngine *text;
    Sprites sprites;
    SDL_Surface *surface;
    float scale;
    Damage damage; /* what the last painting changed */
} Painter;

/* `scale` is pixels to a point. Returns false if there is no memory for the surface. */
bool painter_resize(Painter *painter, int width, int height, float scale);
void painter_paint(Painter *painter, const DrawList *list);
/* Call when sprites or the font have been replaced. */
void painter_forget(Painter *painter);
void painter_free(Painter *painter);

Typesetter painter_typesetter(Painter *painter);

#endif
