/* How large the desktop wants things drawn. */
#ifndef GAME_SDL_DENSITY_H
#define GAME_SDL_DENSITY_H

#include <stdbool.h>

bool video_driver_is(const char *name);

/* The window units to a point on that display: 1.5 at 150%. On Wayland the units are points
 * already, and this is 1. On X11 it asks the server, so it is not for every frame. */
float desktop_zoom(int display);

#endif
