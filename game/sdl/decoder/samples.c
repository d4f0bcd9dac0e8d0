#include "game/sdl/decoder/samples.h"

#include "engine/base/i18n.h"
#include "engine/host/run/wire.h"
#include "game/sdl/mixer/module.h"

#include <SDL.h>
#include <SDL_mixer.h>

enum { FRAME_BYTES = MIXER_CHANNELS * 2, BYTES_A_SECOND = MIXER_SAMPLE_RATE * FRAME_BYTES };
enum { SECONDS_MAX = 180, WAV_HEADER_SIZE = 44 };
G_STATIC_ASSERT(WAV_HEADER_SIZE + SECONDS_MAX * BYTES_A_SECOND <= WIRE_PAYLOAD_MAX);

static GByteArray *wrap(const Mix_Chunk *chunk)
{
    GByteArray *wav = g_byte_array_set_size(g_byte_array_new(), WAV_HEADER_SIZE);
    SDL_RWops *header = SDL_RWFromMem(wav->data, WAV_HEADER_SIZE);
    SDL_RWwrite(header, "RIFF", 4, 1);
    SDL_WriteLE32(header, WAV_HEADER_SIZE - 8 + chunk->alen);
    SDL_RWwrite(header, "WAVEfmt ", 8, 1);
    SDL_WriteLE32(header, 16); /* the size of the next six fields */
    SDL_WriteLE16(header, 1);  /* PCM */
    SDL_WriteLE16(header, MIXER_CHANNELS);
    SDL_WriteLE32(header, MIXER_SAMPLE_RATE);
    SDL_WriteLE32(header, BYTES_A_SECOND);
    SDL_WriteLE16(header, FRAME_BYTES);
    SDL_WriteLE16(header, 16); /* bits a sample */
    SDL_RWwrite(header, "data", 4, 1);
    SDL_WriteLE32(header, chunk->alen);
    SDL_RWclose(header);
    return g_byte_array_append(wav, chunk->abuf, chunk->alen);
}

GByteArray *samples_decode(const Blob *sound, Problem *problem)
{
    /* The mixer decodes only while it has a device. This one is silent, and every system has it. */
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Mix_Chunk *chunk = NULL;
    if (Mix_OpenAudioDevice(MIXER_SAMPLE_RATE, AUDIO_S16LSB, MIXER_CHANNELS, 64, NULL, 0) == 0)
        chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(sound->bytes, (int)sound->size), 1);
    GByteArray *wav = NULL;
    if (!chunk)
        problem_set(problem, "%s", SDL_GetError());
    else if (chunk->alen > SECONDS_MAX * BYTES_A_SECOND)
        problem_set(problem, _("it lasts %u s, past the limit of %d s"),
                    (unsigned)(chunk->alen / BYTES_A_SECOND), SECONDS_MAX);
    else
        wav = wrap(chunk);
    Mix_FreeChunk(chunk);
    Mix_CloseAudio();
    SDL_Quit();
    return wav;
}
