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
    if (volume <= 0 || look->assets[asset].count == 0 || !open_device(sound))
        return;
    sound->mixer->play(asset, &look->assets[asset].variants[0], volume);
    sound->last_played = SDL_GetTicks();
}

void sound_forget(Sound *sound)
{
    if (sound->open)
        sound->mixer->forget();
}

void sound_rest(Sound *sound)
{
    if (sound->open && SDL_GetTicks() - sound->last_played > REST_AFTER_MS)
        sound_close(sound);
}

void sound_close(Sound *sound)
{
    if (sound->open)
        sound->mixer->close();
    sound->tried = sound->open = false;
}
