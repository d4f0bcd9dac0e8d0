#include "game/sdl/density.h"

#include <SDL.h>

bool video_driver_is(const char *name)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && SDL_strcmp(driver, name) == 0;
}

/* SDL2 knows only the monitor's millimetres, which televisions make up. Xlib is loaded as SDL loads
 * it, on demand, and reads the resources when it connects: hence a connection of our own. */
static float xft_dpi(void)
{
    void *xlib = SDL_LoadObject("libX11.so.6");
    if (!xlib)
        return 0;
    union {
        void *address;
        void *(*open)(const char *name);
        char *(*get)(void *display, const char *program, const char *option);
        int (*close)(void *display);
    } open_display = {SDL_LoadFunction(xlib, "XOpenDisplay")},
      get_default = {SDL_LoadFunction(xlib, "XGetDefault")},
      close_display = {SDL_LoadFunction(xlib, "XCloseDisplay")};
    void *display = open_display.open(NULL);
    const char *value = display ? get_default.get(display, "Xft", "dpi") : NULL;
    float dpi = value ? (float)SDL_atof(value) : 0;
    if (display)
        close_display.close(display);
    SDL_UnloadObject(xlib);
    return dpi;
}

float desktop_zoom(int display)
{
    float dpi = 0;
    if (video_driver_is("x11"))
        dpi = xft_dpi();
    else if (video_driver_is("windows"))
        SDL_GetDisplayDPI(display, NULL, &dpi, NULL);
    return dpi > 96 ? SDL_min(dpi / 96, 5) : 1;
}
