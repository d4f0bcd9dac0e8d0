#include "game/sdl/mixer/module.h"

#include <SDL_mixer.h>

enum { BUFFER_SAMPLES = 1024, MUSIC_FADE_MS = 600 };

static Mix_Chunk *chunks[ASSET_COUNT];
static Mix_Music *music;

static bool open_device(void)
{
    /* Whatever the device's own format, so that no sound has to be resampled as it loads. */
    return Mix_OpenAudioDevice(MIXER_SAMPLE_RATE, MIX_DEFAULT_FORMAT, MIXER_CHANNELS,
                               BUFFER_SAMPLES, NULL, 0) == 0;
}

static void play(Asset asset, const Blob *blob, int volume)
{
    if (!chunks[asset])
        chunks[asset] = Mix_LoadWAV_RW(SDL_RWFromConstMem(blob->bytes, (int)blob->size), 1);
    if (!chunks[asset])
        return;
    Mix_VolumeChunk(chunks[asset], MIX_MAX_VOLUME * volume / 100);
    Mix_PlayChannel(-1, chunks[asset], 0);
}

static void play_music(const Blob *blob)
{
    Mix_HaltMusic();
    Mix_FreeMusic(music);
    music = blob ? Mix_LoadMUS_RW(SDL_RWFromConstMem(blob->bytes, (int)blob->size), 1) : NULL;
    if (music)
        Mix_FadeInMusic(music, -1, MUSIC_FADE_MS);
}

static void set_music_volume(int volume)
{
    Mix_VolumeMusic(MIX_MAX_VOLUME * volume / 100);
}

static void forget(void)
{
    for (int asset = 0; asset < ASSET_COUNT; asset++) {
        Mix_FreeChunk(chunks[asset]);
        chunks[asset] = NULL;
    }
}

static void close_device(void)
{
    forget();
    play_music(NULL);
    Mix_CloseAudio();
}

const void *fiveline_mixer_module(void)
{
    static const MixerModule module = {FIVELINE_VERSION, open_device, play,        play_music,
                                       set_music_volume, forget,      close_device};
    return &module;
}
