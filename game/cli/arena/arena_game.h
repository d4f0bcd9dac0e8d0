/* One game between two players. Seat one is the first AI on the command line. */
#ifndef GAME_CLI_ARENA_ARENA_GAME_H
#define GAME_CLI_ARENA_ARENA_GAME_H

#include "engine/host/run/player.h"
#include "game/cli/arena/statistics.h"

typedef struct {
    int number; /* counted from 1 */
    uint64_t seed;
    Game game;     /* the opening, and then the whole game */
    Fault forfeit; /* why, if that is how it ended */
    /* By seat. */
    int64_t slowest_us[2];
    int steps_by_host[2];
} ArenaGame;

/* Plays on from the opening. Returns false if it was stopped before the end. */
bool arena_game_play(ArenaGame *arena_game, Player *const players[2], int turn_time_ms,
                     const atomic_bool *stop);
void arena_game_forfeit(ArenaGame *arena_game, Seat loser, const Fault *fault);
/* For seat one, once the game is over. */
Outcome arena_game_outcome(const ArenaGame *arena_game);
bool arena_game_save(const ArenaGame *arena_game, const char *const names[2], const char *path,
                     Problem *problem);

#endif
