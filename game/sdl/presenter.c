#include "game/sdl/presenter.h"

#include "game/sdl/density.h"

bool presenter_open(Presenter *presenter, SDL_Window *window)
{
    *presenter = (Presenter){.window = window};
    /* On Wayland, SDL2 sizes the window's surface in points and stretches it. */
    if (video_driver_is("wayland")) {
        presenter->renderer = SDL_CreateRenderer(window, -1, 0);
        return presenter->renderer != NULL;
    }
    /* Elsewhere pixels can be shown as they are. Left alone SDL would load OpenGL. */
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    /* Its memory is touched now, while the first frame is still being painted elsewhere. */
    SDL_Surface *surface = SDL_GetWindowSurface(window);
    return surface && SDL_FillRect(surface, NULL, 0) == 0;
}

void presenter_close(Presenter *presenter)
{
    if (presenter->renderer)
        SDL_DestroyRenderer(presenter->renderer);
    *presenter = (Presenter){0};
}

SDL_Point presenter_pixels(const Presenter *presenter)
{
    SDL_Point size;
    SDL_GetWindowSize(presenter->window, &size.x, &size.y);
    if (presenter->renderer)
        SDL_GetRendererOutputSize(presenter->renderer, &size.x, &size.y);
    return size;
}

static void show_texture(Presenter *presenter, SDL_Surface *surface, const SDL_Rect *parts,
                         int count)
{
    SDL_Point size = {0};
    if (presenter->texture)
        SDL_QueryTexture(presenter->texture, NULL, NULL, &size.x, &size.y);
    if (size.x != surface->w || size.y != surface->h) {
        if (presenter->texture)
            SDL_DestroyTexture(presenter->texture);
        presenter->texture = SDL_CreateTexture(presenter->renderer, surface->format->format,
                                               SDL_TEXTUREACCESS_STREAMING, surface->w, surface->h);
        parts = &surface->clip_rect;
        count = 1;
    }
    for (int i = 0; i < count; i++) {
        const uint8_t *row = (uint8_t *)surface->pixels + (ptrdiff_t)parts[i].y * surface->pitch;
        SDL_UpdateTexture(presenter->texture, &parts[i], (const uint32_t *)row + parts[i].x,
                          surface->pitch);
    }
    SDL_RenderSetViewport(presenter->renderer, NULL);
    SDL_RenderCopy(presenter->renderer, presenter->texture, NULL, NULL);
    SDL_RenderPresent(presenter->renderer);
}

void presenter_show(Presenter *presenter, SDL_Surface *surface, const SDL_Rect *parts, int count)
{
    if (presenter->renderer) {
        show_texture(presenter, surface, parts, count);
        return;
    }
    SDL_Surface *screen = SDL_GetWindowSurface(presenter->window);
    if (!screen)
        return;
    for (int i = 0; i < count; i++) {
        SDL_Rect target = parts[i];
        SDL_BlitSurface(surface, &parts[i], screen, &target);
    }
    SDL_UpdateWindowSurfaceRects(presenter->window, parts, count);
}
