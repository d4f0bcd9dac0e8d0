/* SDL2_mixer, as a private module. It brings many music libraries with it, and loading them before
 * the first frame would make that a tenth later. */
#ifndef GAME_SDL_MIXER_MODULE_H
#define GAME_SDL_MIXER_MODULE_H

#include "engine/theme/look.h"

#include <fiveline/plugin.h>
#include <stdbool.h>

#define MIXER_MODULE_NAME "fiveline-mixer"
#define MIXER_MODULE_ENTRY "fiveline_mixer_module"

enum { MIXER_SAMPLE_RATE = 44100, MIXER_CHANNELS = 2 };

typedef struct {
    const char *version;
    bool (*open)(void);
    /* Decodes the blob the first time that its asset is played. `volume` is from 0 to 100. */
    void (*play)(Asset asset, const Blob *blob, int volume);
    /* Repeats the blob, which must last until another, or NULL, takes its place. */
    void (*play_music)(const Blob *blob);
    void (*set_music_volume)(int volume);
    void (*forget)(void);
    void (*close)(void);
} MixerModule;

FIVELINE_EXPORT const void *fiveline_mixer_module(void);

#endif
