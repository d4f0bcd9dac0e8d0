/* Plays the games of an arena or a tournament, several at a time. */
#ifndef GAME_CLI_ARENA_CONTEST_H
#define GAME_CLI_ARENA_CONTEST_H

#include "game/cli/arena/arena_game.h"
#include "game/cli/arena/entrant.h"
#include "game/cli/arena/openings.h"

enum { CONTEST_JOBS_MAX = 256, CONTEST_GAMES_MAX = 1000000 };

typedef struct {
    int entrants[2]; /* by seat */
    Tally tally;     /* for seat one */
} Pairing;

typedef struct {
    Entrant *entrants; /* the caller's */
    int entrant_count;
    Openings openings;
    PlayOptions play;
    int games; /* of each pairing */
    int jobs;
    int seed;

    /* Set by contest_pair, and kept up by contest_count. */
    Pairing *pairings;
    int pairing_count;
    uint8_t *outcomes; /* by game, pairing after pairing */
    int played;
} Contest;

/* Calls on an observer never overlap. */
typedef struct {
    void *context;
    /* After each game, which has been counted. Returning false ends the contest. */
    bool (*game_over)(void *context, const ArenaGame *game);
    /* About ten times a second. Returning false ends the contest. */
    bool (*tick)(void *context);
} Observer;

/* Each against each or, in a gauntlet, the first against the rest. Fails past CONTEST_GAMES_MAX. */
bool contest_pair(Contest *contest, bool gauntlet, Problem *problem);
/* The pairings and the openings. */
void contest_free(Contest *contest);

int contest_total(const Contest *contest);
/* Here and below, games are numbered from 1. */
Pairing *contest_pairing_of(const Contest *contest, int number);
/* Takes the outcome of a game that has none. */
void contest_count(Contest *contest, int number, Outcome outcome);

/* Plays those that have no outcome. A pairing's games 1 and 2 share the first opening, and seat one
 * is the opener in the odd ones. Games that are under way when the observer ends the contest are
 * dropped. */
void contest_play(Contest *contest, const Observer *observer);

#endif
