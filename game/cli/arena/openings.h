/* The positions from which the arena's games start. */
#ifndef GAME_CLI_ARENA_OPENINGS_H
#define GAME_CLI_ARENA_OPENINGS_H

#include "engine/base/buffer.h"
#include "engine/rules/game.h"

enum { OPENINGS_MAX_BYTES = 4 * 1024 * 1024 };

typedef struct {
    int size;
    int count;
    Buffer text;
    Buffer starts; /* where each opening's line starts in the text, as size_t */
} Openings;

/* One opening a line, as offsets from the centre. They fit every size. */
extern const char OPENINGS_BUILT_IN[];

/* One opening a line: a move string, or x,y offsets from the centre. Blank lines and comments from
 * # on are skipped. A NULL path gives the built-in set. On failure there is nothing to free. */
bool openings_read(Openings *openings, const char *path, int size, Problem *problem);
void openings_free(Openings *openings);

/* Past the last opening they come round again, each time turned or mirrored another way. */
void openings_get(const Openings *openings, int index, Game *round);

#endif
