/* The theme's sounds. Without an audio device, all of this quietly does nothing. */
#ifndef GAME_SDL_SOUND_H
#define GAME_SDL_SOUND_H

#include "game/sdl/mixer/module.h"

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    const MixerModule *mixer;
    bool tried, open;
    Uint32 last_played;
    const Blob *music; /* what is playing, or NULL */
    int music_volume;
} Sound;

/* Opens the device if need be. `volume` is from 0 to 100. */
void sound_play(Sound *sound, const Look *look, Asset asset, int volume);
/* Plays the look's music, or with a volume of 0 none. Call it before the last look is freed. */
void sound_keep_music(Sound *sound, const Look *look, int volume);
/* Call when the look has changed. */
void sound_forget(Sound *sound);
/* An open device keeps mixing silence, so it is closed after a quiet while. */
void sound_rest(Sound *sound);
void sound_close(Sound *sound);

#endif
