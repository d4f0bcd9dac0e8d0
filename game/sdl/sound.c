#include "game/sdl/sound.h"

#include "engine/os/private_module.h"

enum { REST_AFTER_MS = 30000 };

static bool open_device(Sound *sound)
{
    if (sound->tried)
        return sound->open;
    sound->tried = true;
    Problem problem;
    if (!sound->mixer)
        sound->mixer = private_module_load(MIXER_MODULE_NAME, MIXER_MODULE_ENTRY, &problem);
    if (!sound->mixer)
        SDL_Log("%s", problem.text);
    sound->open = sound->mixer && sound->mixer->open();
    return sound->open;
}

void sound_play(Sound *sound, const Look *look, Asset asset, int volume)
{
    if (asset == ASSET_LOSE_SOUND && !look->names_lose_sound)
        asset = ASSET_WIN_SOUND;
    if (volume <= 0 || look->assets[asset].count == 0 || !open_device(sound))
        return;
    sound->mixer->play(asset, &look->assets[asset].variants[0], volume);
    sound->last_played = SDL_GetTicks();
}

void sound_keep_music(Sound *sound, const Look *look, int volume)
{
    const AssetSet *set = &look->assets[ASSET_MUSIC];
    const Blob *wanted = volume > 0 && set->count > 0 ? &set->variants[0] : NULL;
    if (wanted && !open_device(sound))
        return;
    if (wanted && (volume != sound->music_volume || !sound->music))
        sound->mixer->set_music_volume(volume);
    if (wanted != sound->music)
        sound->mixer->play_music(wanted);
    sound->music = wanted;
    sound->music_volume = volume;
}

void sound_forget(Sound *sound)
{
    if (sound->open)
        sound->mixer->forget();
}

void sound_rest(Sound *sound)
{
    if (sound->open && !sound->music && SDL_GetTicks() - sound->last_played > REST_AFTER_MS)
        sound_close(sound);
}

void sound_close(Sound *sound)
{
    if (sound->open)
        sound->mixer->close();
    sound->tried = sound->open = false;
    sound->music = NULL;
}
