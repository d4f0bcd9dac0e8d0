/* The desktop's window, which shows a surface that is painted elsewhere. */
#ifndef GAME_SDL_WINDOW_H
#define GAME_SDL_WINDOW_H

#include "engine/store/settings.h"

#include <SDL.h>

typedef struct {
    SDL_Window *handle;
    bool exposed; /* all of it must be shown again */
    bool fully_open;
} Window;

/* Call first, while there is one thread. */
void window_set_hints(void);
/* Fails if there is no display. */
bool window_open(Window *window, const Settings *settings, bool fullscreen, Problem *problem);
void window_close(Window *window);

SDL_Point window_pixels(const Window *window);
/* Pixels to a point on its screen. */
float window_density(const Window *window);
void window_show(Window *window, SDL_Surface *surface, SDL_Rect changed);
void window_toggle_fullscreen(Window *window);
/* Returns whether the settings changed. A maximised or full-screen size is not kept. */
bool window_note_size(const Window *window, Settings *settings);

#endif
