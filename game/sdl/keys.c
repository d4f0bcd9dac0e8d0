#include "game/sdl/keys.h"

/* Both rows of scancodes run from 1 to 9, then 0. */
static char digit_at(int place)
{
    return (char)('0' + (place + 1) % 10);
}

char key_character(SDL_Keysym key)
{
    int place = (int)key.scancode;
    if ((key.sym >= SDLK_a && key.sym <= SDLK_z) || (key.sym >= SDLK_0 && key.sym <= SDLK_9))
        return (char)key.sym;
    /* AZERTY has its digits here too, under Shift. */
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0)
        return digit_at(place - SDL_SCANCODE_1);
    if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_0)
        return digit_at(place - SDL_SCANCODE_KP_1);
    /* A letter that the layout lacks is where a US keyboard has it, whatever that key types: in
     * Greek and Hebrew, Q's types punctuation. */
    SDL_Keycode letter = SDLK_a + place - SDL_SCANCODE_A;
    if (letter >= SDLK_a && letter <= SDLK_z &&
        SDL_GetScancodeFromKey(letter) == SDL_SCANCODE_UNKNOWN)
        return (char)letter;
    return 0;
}
