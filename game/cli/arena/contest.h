/* Plays the arena's games, several at a time. */
#ifndef GAME_CLI_ARENA_CONTEST_H
#define GAME_CLI_ARENA_CONTEST_H

#include "game/cli/arena/arena_game.h"
#include "game/cli/arena/openings.h"

enum { CONTEST_JOBS_MAX = 256, CONTEST_GAMES_MAX = 1000000 };

/* Calls on an observer never overlap. */
typedef struct {
    void *context;
    /* After each game, which the tally includes. Returning false ends the contest. */
    bool (*game_over)(void *context, const ArenaGame *game, const Tally *tally);
    /* About ten times a second. Returning false ends the contest. */
    bool (*tick)(void *context, const Tally *tally);
} Observer;

typedef struct {
    AiEntry ais[2];
    Fault load_faults[2]; /* an AI that has one forfeits every game with it */
    Openings openings;
    int games;
    int jobs;
    int turn_time_ms;
    int seed;
} Contest;

/* Games 1 and 2 share the first opening, and the first AI is the opener in the odd ones. Games that
 * are under way when the observer ends the contest are dropped. */
void contest_play(const Contest *contest, const Observer *observer, Tally *tally);

#endif
