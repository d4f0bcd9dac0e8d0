/* The positions from which the arena's games start. */
#ifndef GAME_CLI_ARENA_OPENINGS_H
#define GAME_CLI_ARENA_OPENINGS_H

#include "engine/base/problem.h"
#include "engine/rules/game.h"

#include <glib.h>

enum { OPENINGS_MAX_BYTES = 4 * 1024 * 1024 };

typedef struct {
    Terms terms;
    GPtrArray *lines; /* at least one */
} Openings;

/* One opening a line: a move string, or x,y offsets from the centre. Blank lines and comments from
 * # on are skipped. A NULL path gives the built-in set for the rule, or an empty board where the
 * terms have an opening of their own. On failure there is nothing to free. */
bool openings_read(Openings *openings, const char *path, Terms terms, Problem *problem);
void openings_free(Openings *openings);

/* Past the last opening they come round again, each time turned or mirrored another way. */
void openings_get(const Openings *openings, int index, Seat opener, Game *game);

#endif
