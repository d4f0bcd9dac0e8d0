/* A window that answers each key with a line. A digit copies a picture of noise, 100 pixels wide
 * for each unit; T copies text; any other key pastes it. */
#include "engine/rules/random.h"
#include "game/sdl/native.h"

#include <stdio.h>

static void copy_noise(SDL_Window *window, int width)
{
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, width, 500, 32, SDL_PIXELFORMAT_RGB888);
    Random random = {1};
    for (int i = 0; i < picture->w * picture->h; i++)
        ((uint32_t *)picture->pixels)[i] = (uint32_t)random_next(&random);
    Problem problem;
    puts(native_copy_picture(window, picture, &problem) ? "copied" : problem.text);
    SDL_FreeSurface(picture);
}

static void answer(SDL_Window *window, SDL_Keycode key)
{
    if (key >= SDLK_1 && key <= SDLK_9) {
        copy_noise(window, 100 * (key - SDLK_0));
    } else if (key == SDLK_t) {
        puts(SDL_SetClipboardText("h8i9") == 0 ? "copied" : SDL_GetError());
    } else {
        char *text = SDL_GetClipboardText();
        puts(text);
        SDL_free(text);
    }
}

int main(void)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    SDL_Window *window =
        SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_CreateWindow("", 0, 0, 200, 200, 0) : NULL;
    if (!window)
        return 1;
    SDL_GetWindowSurface(window);
    SDL_UpdateWindowSurface(window);
    for (SDL_Event event; SDL_WaitEvent(&event) && event.type != SDL_QUIT;) {
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
            puts("focused");
        if (event.type == SDL_KEYUP)
            answer(window, event.key.keysym.sym);
    }
    SDL_Quit();
    return 0;
}
