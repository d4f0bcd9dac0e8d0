/* A tournament's finished games, kept in the state folder so that the same command can go on from
 * them. It is a line of JSON for the seed, and then one for each game. */
#ifndef GAME_CLI_TOURNAMENT_JOURNAL_H
#define GAME_CLI_TOURNAMENT_JOURNAL_H

#include "engine/os/file.h"
#include "game/cli/arena/contest.h"

typedef struct {
    char *path;
    FILE *file; /* NULL unless it is open */
    FileLock *lock;
    uint64_t *stamps; /* of the entrants' files */
    int outdated;     /* games that were dropped, since an AI's file has changed */
} Journal;

typedef struct {
    bool seed_given; /* otherwise the contest takes the journal's */
    bool fresh;      /* drop what there is */
} JournalOptions;

/* Counts in the contest what an earlier run played, and adds to `forfeits`, by entrant. After a
 * failure the tournament can be played, but not resumed. */
bool journal_open(Journal *journal, Contest *contest, JournalOptions options, int *forfeits,
                  Problem *problem);
/* After a failure it keeps no more, and succeeds. */
bool journal_add(Journal *journal, const Contest *contest, const ArenaGame *game, Problem *problem);
void journal_close(Journal *journal, bool remove);

#endif
