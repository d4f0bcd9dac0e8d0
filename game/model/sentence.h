/* Text for the player, passed by value. */
#ifndef GAME_MODEL_SENTENCE_H
#define GAME_MODEL_SENTENCE_H

#include "engine/base/i18n.h"
#include "engine/base/problem.h"

typedef struct {
    char text[1024];
} Sentence;

/* Formats as printf does. One that is too long ends in an ellipsis. It keeps the direction of
 * the format's own words, whatever the script of a name in it. */
Sentence sentence(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
