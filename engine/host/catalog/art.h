/* Other people's pictures, sounds and fonts, of which even a small one can keep a decoder busy for
 * ever. fiveline-decoder works on them against a deadline, and hands back pixels and samples, whose
 * cost depends on their size alone. */
#ifndef ENGINE_HOST_CATALOG_ART_H
#define ENGINE_HOST_CATALOG_ART_H

#include "engine/base/problem.h"
#include "engine/theme/look.h"

#include <stdatomic.h>

typedef enum {
    ART_WHOLE,
    ART_NO_MUSIC, /* which is large once it is decoded */
    ART_PREVIEW,  /* a small board and stones; the other assets are left out */
} ArtUse;

/* Replaces each file that is not the game's own by what it decodes to. A font is tried, and stays
 * as it is. The problem names the file. Blocks for a few seconds at most, or until `stop` (or NULL)
 * is set. */
bool art_decode(Look *look, ArtUse use, const atomic_bool *stop, Problem *problem);

#endif
