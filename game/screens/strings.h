/* Every string that a player reads in the window, ready for translation. */
#ifndef GAME_SCREENS_STRINGS_H
#define GAME_SCREENS_STRINGS_H

#include "game/model/sentence.h"

typedef enum {
#define STRING(id, text) id,
#include "game/screens/strings.def"
#undef STRING
    STRING_COUNT
} StringId;

const char *tr(StringId id);
/* Formats the string as printf does. */
Sentence say(StringId id, ...);

#endif
