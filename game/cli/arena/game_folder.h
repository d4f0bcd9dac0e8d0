/* Where --save keeps a contest's games. */
#ifndef GAME_CLI_ARENA_GAME_FOLDER_H
#define GAME_CLI_ARENA_GAME_FOLDER_H

#include "game/cli/arena/contest.h"

typedef struct {
    const char *path;
    long taken; /* how many of its numbers are not ours */
} GameFolder;

/* Makes it if need be. The first `skipped` games will not be played. */
bool game_folder_open(GameFolder *folder, const char *path, int skipped, Problem *problem);
/* As game-0001.sgf and so on, numbered after any that were there. */
bool game_folder_save(GameFolder *folder, const Contest *contest, const ArenaGame *game,
                      Problem *problem);

#endif
