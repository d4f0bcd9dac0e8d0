#include "game/sdl/sound.h"

enum { SAMPLE_RATE = 44100, BUFFER_SAMPLES = 1024, REST_AFTER_MS = 30000 };

static bool open_device(Sound *sound)
{
    if (!sound->tried) {
        sound->tried = true;
        sound->open = Mix_OpenAudio(SAMPLE_RATE, MIX_DEFAULT_FORMAT, 2, BUFFER_SAMPLES) == 0;
    }
    return sound->open;
}

void sound_play(Sound *sound, const Look *look, Asset asset, int volume)
{
    if (volume <= 0 || look->assets[asset].count == 0 || !open_device(sound))
        return;
    const Blob *blob = &look->assets[asset].variants[0];
    if (!sound->chunks[asset])
        sound->chunks[asset] = Mix_LoadWAV_RW(SDL_RWFromConstMem(blob->bytes, (int)blob->size), 1);
    if (!sound->chunks[asset])
        return;
    Mix_VolumeChunk(sound->chunks[asset], MIX_MAX_VOLUME * volume / 100);
    Mix_PlayChannel(-1, sound->chunks[asset], 0);
    sound->last_played = SDL_GetTicks();
}

void sound_forget(Sound *sound)
{
    for (int asset = 0; asset < ASSET_COUNT; asset++) {
        Mix_FreeChunk(sound->chunks[asset]);
        sound->chunks[asset] = NULL;
    }
}

void sound_rest(Sound *sound)
{
    if (sound->open && SDL_GetTicks() - sound->last_played > REST_AFTER_MS)
        sound_close(sound);
}

void sound_close(Sound *sound)
{
    sound_forget(sound);
    if (sound->open)
        Mix_CloseAudio();
    *sound = (Sound){0};
}
