/* The theme's sounds. Without an audio device, all of this quietly does nothing. */
#ifndef GAME_SDL_SOUND_H
#define GAME_SDL_SOUND_H

#include "engine/theme/look.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdbool.h>

typedef struct {
    bool tried, open;
    Uint32 last_played;
    Mix_Chunk *chunks[ASSET_COUNT];
} Sound;

/* Opens the device if need be. `volume` is from 0 to 100. */
void sound_play(Sound *sound, const Look *look, Asset asset, int volume);
/* Call when the look has changed. */
void sound_forget(Sound *sound);
/* An open device keeps mixing silence, so it is closed after a quiet while. */
void sound_rest(Sound *sound);
void sound_close(Sound *sound);

#endif
