/* A theme's sound as a plain WAV in the mixer's own format, which the window only has to copy. */
#ifndef GAME_SDL_DECODER_SAMPLES_H
#define GAME_SDL_DECODER_SAMPLES_H

#include "engine/base/problem.h"
#include "engine/theme/look.h"

#include <glib.h>

/* NULL if it cannot be decoded, or is too long. */
GByteArray *samples_decode(const Blob *sound, Problem *problem);

#endif
