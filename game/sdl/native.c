#include "game/sdl/native.h"

#include "engine/base/i18n.h"
#include "engine/os/desktop/clipboard.h"

#include <SDL_image.h>
#include <SDL_syswm.h>

NativeWindow native_window(SDL_Window *window)
{
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    if (!window || !SDL_GetWindowWMInfo(window, &system))
        return (NativeWindow){0};
#ifdef SDL_VIDEO_DRIVER_X11
    if (system.subsystem == SDL_SYSWM_X11)
        return (NativeWindow){NATIVE_X11, .id = (uint32_t)system.info.x11.window};
#endif
#ifdef SDL_VIDEO_DRIVER_WAYLAND
    if (system.subsystem == SDL_SYSWM_WAYLAND)
        return (NativeWindow){NATIVE_WAYLAND, .handle = system.info.wl.display};
#endif
#ifdef SDL_VIDEO_DRIVER_WINDOWS
    if (system.subsystem == SDL_SYSWM_WINDOWS)
        return (NativeWindow){NATIVE_WINDOWS, .handle = system.info.win.window};
#endif
    return (NativeWindow){0};
}

/* NULL on failure. */
static GBytes *png_of(SDL_Surface *picture)
{
    /* More than the pixels would take uncompressed. */
    int capacity = 2 * picture->pitch * picture->h + 4096;
    g_autofree char *bytes = g_malloc((gsize)capacity);
    SDL_RWops *stream = SDL_RWFromMem(bytes, capacity);
    if (!stream)
        return NULL;
    GBytes *png = IMG_SavePNG_RW(picture, stream, 0) == 0
                      ? g_bytes_new(bytes, (gsize)SDL_RWtell(stream))
                      : NULL;
    SDL_RWclose(stream);
    return png;
}

bool native_copy_picture(SDL_Window *window, SDL_Surface *picture, Problem *problem)
{
    SDL_Surface *plain =
        picture ? SDL_ConvertSurfaceFormat(picture, SDL_PIXELFORMAT_RGB888, 0) : NULL;
    g_autoptr(GBytes) png = plain ? png_of(plain) : NULL;
    bool copied = png ? clipboard_set_picture(
                            native_window(window),
                            &(ClipboardPicture){png, plain->w, plain->h, plain->pixels}, problem)
                      : FAIL(problem, _("The picture could not be made: %s"), SDL_GetError());
    SDL_FreeSurface(plain);
    return copied;
}
