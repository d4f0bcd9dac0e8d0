/* One game between two players. Side 0 is the first AI on the command line. */
#ifndef GAME_CLI_ARENA_ARENA_GAME_H
#define GAME_CLI_ARENA_ARENA_GAME_H

#include "engine/host/run/player.h"
#include "game/cli/arena/statistics.h"

typedef struct {
    int number; /* counted from 1 */
    int black;  /* the side that has black */
    uint64_t seed;
    Game round;      /* the opening, and then the whole game */
    Outcome outcome; /* for side 0 */
    Fault forfeit;   /* why the loser lost, or FAULT_NONE */
    int64_t slowest_us[2];
} ArenaGame;

/* Plays on from the opening. Returns false if it was stopped before the end. */
bool arena_game_play(ArenaGame *game, Player *const players[2], int turn_time_ms,
                     const atomic_bool *stop);
int arena_game_loser(const ArenaGame *game);
bool arena_game_save(const ArenaGame *game, const char *const names[2], const char *path,
                     Problem *problem);

#endif
