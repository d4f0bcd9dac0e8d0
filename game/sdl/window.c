#include "game/sdl/window.h"

#include "engine/base/path.h"
#include "game/model/strings.h"

#include <SDL_image.h>
#include <math.h>
#include <string.h>

enum { SIDE_MIN = 360, ICON_SIDE = 128 };

static bool driver_is(const char *name)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && strcmp(driver, name) == 0;
}

void window_set_hints(void)
{
    /* By name, since older versions of SDL lack some of the macros and ignore the hints. */
    SDL_SetHint("SDL_APP_NAME", "Fiveline");
    SDL_SetHint("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
    SDL_SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
    SDL_SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
}

static bool start_video(Problem *problem)
{
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return FAIL(problem, tr(S_NO_DISPLAY), SDL_GetError());
    if ((driver_is("offscreen") || driver_is("dummy")) && !SDL_getenv("SDL_VIDEODRIVER"))
        return FAIL(problem, tr(S_NO_DISPLAY), tr(S_CHECK_DISPLAY));
    /* X11 can show pixels as they are. Left alone SDL would load OpenGL, emulated if need be. */
    if (driver_is("x11"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

/* X11 measures windows in pixels whatever the density, which it gives apart. */
static float unscaled_density(int display)
{
    float dpi = 0;
    if (!driver_is("x11") || SDL_GetDisplayDPI(display, NULL, &dpi, NULL) != 0 || dpi > 400)
        return 1;
    return fmaxf(1, floorf(dpi / 24) / 4);
}

bool window_open(Window *window, const Settings *settings, bool fullscreen, Problem *problem)
{
    if (!start_video(problem))
        return false;
    float density = unscaled_density(0);
    SDL_Point size = {(int)((float)settings->window_width * density),
                      (int)((float)settings->window_height * density)};
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) == 0)
        size = (SDL_Point){SDL_min(size.x, room.w), SDL_min(size.y, room.h)};
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->handle = SDL_CreateWindow("Fiveline", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      SDL_max(size.x, SIDE_MIN), SDL_max(size.y, SIDE_MIN), flags);
    if (!window->handle)
        return FAIL(problem, tr(S_NO_DISPLAY), SDL_GetError());
    window->exposed = true;
    /* Its memory is touched now, while the first frame is still being painted elsewhere. */
    SDL_FillRect(SDL_GetWindowSurface(window->handle), NULL, 0);
    return true;
}

void window_close(Window *window)
{
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    window->handle = NULL;
}

SDL_Point window_pixels(const Window *window)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    return surface ? (SDL_Point){surface->w, surface->h} : (SDL_Point){SIDE_MIN, SIDE_MIN};
}

float window_density(const Window *window)
{
    int width = 1;
    SDL_GetWindowSize(window->handle, &width, NULL);
    return (float)window_pixels(window).x / (float)width *
           unscaled_density(SDL_GetWindowDisplayIndex(window->handle));
}

/* What can wait until the first frame is on the screen. */
static void finish_opening(Window *window)
{
    window->fully_open = true;
    SDL_SetWindowMinimumSize(window->handle, SIDE_MIN, SIDE_MIN);
    SDL_RWops *file =
        SDL_RWFromFile(path_join(path_share_folder().text, "assets/icon.svg").text, "rb");
    if (!file)
        return;
#if SDL_IMAGE_VERSION_ATLEAST(2, 6, 0)
    SDL_Surface *icon = IMG_LoadSizedSVG_RW(file, ICON_SIDE, ICON_SIDE);
#else
    SDL_Surface *icon = IMG_LoadSVG_RW(file);
#endif
    SDL_RWclose(file);
    if (icon)
        SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

void window_show(Window *window, SDL_Surface *surface, SDL_Rect changed)
{
    SDL_Surface *screen = SDL_GetWindowSurface(window->handle);
    if (window->exposed)
        changed = surface->clip_rect;
    window->exposed = false;
    if (!screen || SDL_RectEmpty(&changed))
        return;
    SDL_Rect shown = changed;
    SDL_BlitSurface(surface, &changed, screen, &shown);
    SDL_UpdateWindowSurfaceRects(window->handle, &shown, 1);
    if (!window->fully_open)
        finish_opening(window);
}

void window_toggle_fullscreen(Window *window)
{
    bool is_full = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window->handle, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

bool window_note_size(const Window *window, Settings *settings)
{
    SDL_Rect screen = {0};
    SDL_Point size;
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->handle), &screen);
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    if ((SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) ||
        (size.x == screen.w && size.y == screen.h))
        return false;
    SDL_Point pixels = window_pixels(window);
    float density = window_density(window);
    int width = SDL_max(SIDE_MIN, (int)lroundf((float)pixels.x / density));
    int height = SDL_max(SIDE_MIN, (int)lroundf((float)pixels.y / density));
    bool changed = width != settings->window_width || height != settings->window_height;
    settings->window_width = width;
    settings->window_height = height;
    return changed;
}
