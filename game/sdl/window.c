#include "game/sdl/window.h"

#include "engine/base/i18n.h"
#include "engine/os/paths.h"
#include "game/sdl/density.h"

#include <SDL_image.h>
#include <glib.h>
#include <locale.h>
#include <math.h>

enum { SIDE_MIN = 360, ICON_SIDE = 128 };

static const char APP_ID[] = "org.fiveline.Fiveline";

void window_set_hints(void)
{
    /* By name, since older versions of SDL lack some of the macros and ignore the hints. */
    SDL_SetHint("SDL_APP_NAME", "Fiveline");
    SDL_SetHint("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
    SDL_SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
    SDL_SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    /* Not SDL_WINDOWS_DPI_SCALING, under which SDL before 2.28 sizes the surface in points. */
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    /* Else sdl2-compat hides the scale on Wayland, and the window comes out small. */
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    /* The class on X11 and the app id on Wayland: SDL2 reads the variable, sdl2-compat the hint. */
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", APP_ID, 0);
    SDL_SetHint("SDL_APP_ID", APP_ID);
}

static int scaled(int length, float factor)
{
    return (int)lroundf((float)length * factor);
}

static float wanted_zoom(const Window *window, const Settings *settings)
{
    if (settings->scale == 0)
        return desktop_zoom(window->handle ? SDL_GetWindowDisplayIndex(window->handle) : 0);
    return (float)settings->scale / 100 / (window->handle ? window_pixels_per_unit(window) : 1);
}

static bool no_display(Problem *problem, const char *cause)
{
    return FAIL(problem,
                _("there is no display to open a window on (%s). fiveline-cli works without one"),
                cause);
}

static bool create(Window *window, const Settings *settings, bool fullscreen, Problem *problem)
{
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return no_display(problem, SDL_GetError());
    if ((video_driver_is("offscreen") || video_driver_is("dummy")) &&
        !SDL_getenv("SDL_VIDEODRIVER"))
        return no_display(problem, _("check DISPLAY or WAYLAND_DISPLAY"));
    SDL_StopTextInput();
    /* Wayland tells a window its scale only once it is shown. */
    window->zoom = video_driver_is("wayland") ? 1 : wanted_zoom(window, settings);
    SDL_Point size = {scaled(settings->window_width, window->zoom),
                      scaled(settings->window_height, window->zoom)};
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) == 0)
        size = (SDL_Point){SDL_min(size.x, room.w), SDL_min(size.y, room.h)};
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    /* In a UTF-8 locale SDL gives the title an X11 type that tools such as xdotool cannot read. */
    g_autofree char *locale = g_strdup(setlocale(LC_CTYPE, NULL));
    setlocale(LC_CTYPE, "C");
    window->handle = SDL_CreateWindow("Fiveline", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      SDL_max(size.x, SIDE_MIN), SDL_max(size.y, SIDE_MIN), flags);
    bool opened = window->handle && presenter_open(&window->presenter, window->handle);
    setlocale(LC_CTYPE, locale);
    if (!opened)
        return no_display(problem, SDL_GetError());
    window->exposed = true;
    return true;
}

bool window_open(Window *window, const Settings *settings, bool fullscreen, Problem *problem)
{
    /* SDL2 would sooner take Xwayland, whose windows most desktops stretch. It is the second
     * choice: SDL2 cannot draw on Wayland without OpenGL. */
    if (SDL_getenv("WAYLAND_DISPLAY") && SDL_SetHint("SDL_VIDEODRIVER", "wayland")) {
        if (create(window, settings, fullscreen, problem))
            return true;
        window_close(window);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        SDL_SetHint("SDL_VIDEODRIVER", "x11");
    }
    return create(window, settings, fullscreen, problem);
}

void window_close(Window *window)
{
    presenter_close(&window->presenter);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    window->handle = NULL;
}

SDL_Point window_pixels(const Window *window)
{
    return presenter_pixels(&window->presenter);
}

float window_pixels_per_unit(const Window *window)
{
    int width = 0;
    SDL_GetWindowSize(window->handle, &width, NULL);
    return width > 0 ? (float)window_pixels(window).x / (float)width : 1;
}

float window_density(const Window *window)
{
    return window->zoom * window_pixels_per_unit(window);
}

static bool fills_the_screen(const Window *window)
{
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED);
}

/* Where the window is to lie when it has grown about its centre. It stays wholly on its screen, or
 * it could come to count as on the one that it has just left. */
static SDL_Rect grown_bounds(SDL_Window *handle, float factor)
{
    SDL_Rect old;
    SDL_GetWindowPosition(handle, &old.x, &old.y);
    SDL_GetWindowSize(handle, &old.w, &old.h);
    SDL_Rect room = old;
    int title_bar = 0;
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(handle), &room);
    SDL_GetWindowBordersSize(handle, &title_bar, NULL, NULL, NULL);
    int width = SDL_min(scaled(old.w, factor), room.w);
    int height = SDL_min(scaled(old.h, factor), room.h - title_bar);
    return (SDL_Rect){
        SDL_clamp(old.x + (old.w - width) / 2, room.x, room.x + room.w - width),
        SDL_clamp(old.y + (old.h - height) / 2, room.y + title_bar, room.y + room.h - height),
        width, height};
}

void window_follow_scale(Window *window, const Settings *settings)
{
    float zoom = wanted_zoom(window, settings);
    float factor = zoom / window->zoom;
    if (fabsf(factor - 1) < 0.01F)
        return;
    window->zoom = zoom;
    window->exposed = true;
    if (fills_the_screen(window))
        return;
    SDL_Rect bounds = grown_bounds(window->handle, factor);
    SDL_SetWindowSize(window->handle, bounds.w, bounds.h);
    SDL_SetWindowPosition(window->handle, bounds.x, bounds.y);
}

/* What can wait until the first frame is on the screen. */
static void finish_opening(Window *window)
{
    window->fully_open = true;
    SDL_SetWindowMinimumSize(window->handle, SIDE_MIN, SIDE_MIN);
    g_autofree char *path = path_in(FOLDER_SHARE, "assets/icon.svg");
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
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

void window_show(Window *window, SDL_Surface *surface, const SDL_Rect *changed, int count)
{
    if (window->exposed)
        presenter_show(&window->presenter, surface, &surface->clip_rect, 1);
    else if (count > 0)
        presenter_show(&window->presenter, surface, changed, count);
    window->exposed = false;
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
    if (fills_the_screen(window) || (size.x == screen.w && size.y == screen.h))
        return false;
    int width = SDL_max(SIDE_MIN, scaled(size.x, 1 / window->zoom));
    int height = SDL_max(SIDE_MIN, scaled(size.y, 1 / window->zoom));
    bool changed = width != settings->window_width || height != settings->window_height;
    settings->window_width = width;
    settings->window_height = height;
    return changed;
}

void window_want_text(Window *window, const SDL_Rect *caret)
{
    if (!caret) {
        if (SDL_IsTextInputActive())
            SDL_StopTextInput();
        return;
    }
    float units = 1 / window_pixels_per_unit(window);
    SDL_Rect place = {scaled(caret->x, units), scaled(caret->y, units), scaled(caret->w, units),
                      scaled(caret->h, units)};
    bool starting = !SDL_IsTextInputActive();
    if (starting)
        SDL_StartTextInput();
    if (starting || !SDL_RectEquals(&place, &window->caret))
        SDL_SetTextInputRect(&place);
    window->caret = place;
}

void window_focused(Window *window, const Settings *settings)
{
    /* On Windows, SDL turns the input method off only for a window that has the focus. */
    if (!SDL_IsTextInputActive())
        SDL_StopTextInput();
    /* No event tells of a new scale, but the user comes back from having set it. */
    window_follow_scale(window, settings);
}
