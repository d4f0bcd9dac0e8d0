/* The desktop's window, which shows a surface that is painted elsewhere.
 *
 * The game is laid out in points and painted in pixels. SDL gives sizes and places in the window's
 * units, which are pixels on Windows and X11, and the desktop's points on Wayland. */
#ifndef GAME_SDL_WINDOW_H
#define GAME_SDL_WINDOW_H

#include "engine/store/settings.h"
#include "game/sdl/presenter.h"

typedef struct {
    SDL_Window *handle;
    Presenter presenter;
    float zoom;     /* units to a point */
    SDL_Rect caret; /* in units, while text input is on */
    bool exposed;   /* all of it must be shown again */
    bool fully_open;
} Window;

/* Call first, while there is one thread. */
void window_set_hints(void);
/* Fails if there is no display. */
bool window_open(Window *window, const Settings *settings, bool fullscreen, Problem *problem);
void window_close(Window *window);

SDL_Point window_pixels(const Window *window);
float window_pixels_per_unit(const Window *window);
/* Pixels to a point. */
float window_density(const Window *window);
/* Call when the screen or its scale may have changed. The window keeps its size in points. */
void window_follow_scale(Window *window, const Settings *settings);

void window_show(Window *window, SDL_Surface *surface, const SDL_Rect *changed, int count);
void window_toggle_fullscreen(Window *window);
/* Returns whether the settings changed. A maximised or full-screen size is not kept. */
bool window_note_size(const Window *window, Settings *settings);

/* Turns text input on, with an input method's candidates by `caret`, in pixels; or off, with NULL,
 * so that no input method takes the game's keys. */
void window_want_text(Window *window, const SDL_Rect *caret);
/* Call when the window has gained the focus. */
void window_focused(Window *window, const Settings *settings);

#endif
