/* Shows painted pixels in a window, one for one. */
#ifndef GAME_SDL_PRESENTER_H
#define GAME_SDL_PRESENTER_H

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer; /* NULL where the window's own surface serves */
    SDL_Texture *texture;
} Presenter;

/* SDL_GetError() says why it failed. */
bool presenter_open(Presenter *presenter, SDL_Window *window);
void presenter_close(Presenter *presenter);

SDL_Point presenter_pixels(const Presenter *presenter);
/* `parts` are the parts of `surface` that changed. */
void presenter_show(Presenter *presenter, SDL_Surface *surface, const SDL_Rect *parts, int count);

#endif
