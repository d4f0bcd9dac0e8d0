/* Antialiased shapes on 32-bit pixels. Everything here is measured in pixels. */
#ifndef GAME_SDL_CANVAS_H
#define GAME_SDL_CANVAS_H

#include "game/text/mask.h"
#include "game/toolkit/draw_list.h"

#include <SDL.h>

typedef struct {
    SDL_Surface *surface; /* RGB888 */
    SDL_Rect clip;        /* inside the surface */
} Canvas;

void canvas_box(const Canvas *canvas, Rect box, float radius, float stroke, float blur, Rgba color);
void canvas_line(const Canvas *canvas, Vec from, Vec to, float width, float blur, Rgba color);
/* `image` is premultiplied ARGB8888. */
void canvas_image(const Canvas *canvas, const SDL_Surface *image, int x, int y, unsigned opacity);
/* Lays the image's middle row from `from` towards `to`, and shows that share of its width. */
void canvas_strip(const Canvas *canvas, const SDL_Surface *image, Vec from, Vec to, float share,
                  unsigned opacity);
void canvas_mask(const Canvas *canvas, const Mask *mask, Rgba color);

/* Makes the corners of a premultiplied image transparent. */
void image_round_corners(SDL_Surface *image, float radius);

#endif
