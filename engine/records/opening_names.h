/* The names of Renju's 26 openings. */
#ifndef ENGINE_RECORDS_OPENING_NAMES_H
#define ENGINE_RECORDS_OPENING_NAMES_H

#include "engine/rules/game.h"

typedef struct {
    const char *code; /* "D1" to "D13" if White's stone is beside the centre, else "I1" to "I13" */
    const char *name; /* such as "Kagetsu"; marked for translation, so show _(name) */
    Point third;      /* from the centre, with White's stone above it, or above and to the right */
} RenjuOpening;

/* Of the game's first three moves, turned or mirrored, under any rule; or NULL. */
const RenjuOpening *renju_opening_of(const Game *game);

#endif
