/* One game between two players. */
#ifndef GAME_CLI_ARENA_ARENA_GAME_H
#define GAME_CLI_ARENA_ARENA_GAME_H

#include "engine/host/run/player.h"
#include "game/cli/arena/statistics.h"

typedef struct {
    int turn_time_ms;
    bool strict;       /* a move that overruns that is a forfeit */
    bool keeps_scores; /* an AI that gives none with its move is asked for its analysis */
} PlayOptions;

typedef struct {
    bool timed, scored;
    int score, win_in, depth; /* as in Evaluation */
    int64_t taken_us;
} MoveScore;

/* How far a seat has come in a game. */
typedef enum { STAGE_START, STAGE_FIRST_MOVE, STAGE_PLAY } SeatStage;

typedef struct {
    int number; /* counted from 1 */
    uint64_t seed;
    Game game;     /* the opening, and then the whole game */
    Fault forfeit; /* why, if that is how it ended */
    SeatStage forfeit_stage;
    MoveScore scores[GAME_EVENTS_MAX]; /* by event */
    /* By seat. */
    SeatStage stages[2];
    int64_t slowest_us[2];
    int steps_by_host[2];
} ArenaGame;

/* Plays on from the opening. Returns false if it was stopped before the end. */
bool arena_game_play(ArenaGame *arena_game, Player *const players[2], PlayOptions options,
                     const atomic_bool *stop);
void arena_game_forfeit(ArenaGame *arena_game, Seat loser, const Fault *fault);
/* For seat one, once the game is over. */
Outcome arena_game_outcome(const ArenaGame *arena_game);

#endif
