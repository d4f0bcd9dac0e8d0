/* One game between two players. Side 0 is the first AI on the command line. */
#ifndef GAME_CLI_ARENA_GAME_H
#define GAME_CLI_ARENA_GAME_H

#include "engine/host/player.h"
#include "game/cli/arena/statistics.h"

typedef struct {
    int number; /* counted from 1 */
    int black;  /* the side that has black */
    uint64_t seed;
    Round round;     /* the opening, and then the whole game */
    Outcome outcome; /* for side 0 */
    Fault forfeit;   /* why the loser lost, or FAULT_NONE */
    int64_t slowest_us[2];
} Game;

/* Plays on from the opening. Returns false if it was stopped before the end. */
bool game_play(Game *game, Player *const players[2], int turn_time_ms, const atomic_bool *stop);
int game_loser(const Game *game);
bool game_save(const Game *game, const char *const names[2], const char *path, Problem *problem);

#endif
