/* Every string that a player reads in the window, ready for translation. */
#ifndef GAME_MODEL_STRINGS_H
#define GAME_MODEL_STRINGS_H

typedef enum {
#define STRING(id, text) id,
#include "game/model/strings.def"
#undef STRING
    STRING_COUNT
} StringId;

typedef struct {
    char text[1024];
} Sentence;

const char *tr(StringId id);
/* Formats the string as printf does. */
Sentence say(StringId id, ...);

#endif
