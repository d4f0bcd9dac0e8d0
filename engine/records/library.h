/* The user's games/ folder: one SGF file for each finished round. Callers name the folder, which
 * is made when first needed. Any thread. */
#ifndef ENGINE_RECORDS_LIBRARY_H
#define ENGINE_RECORDS_LIBRARY_H

#include "engine/records/record.h"

#include <stdatomic.h>

/* Keeps the match's finished round under its stamp. Keeping it again changes nothing, so call it
 * after a restart too. The names are the seats' as they should be listed, such as "You" and
 * "Master". */
bool library_keep_match(const char *folder, const Match *match, const char *seat_one,
                        const char *seat_two, Problem *problem);
/* The same for an online, watched or practice round, which stays out of the levels' tallies. */
bool library_keep_round(const char *folder, const Record *record, RecordKind kind, RoundStamp stamp,
                        Problem *problem);
/* Removes the round kept under the stamp. Succeeds if there is none. */
bool library_withdraw(const char *folder, RoundStamp stamp, Problem *problem);

typedef struct {
    char *path;
    const char *name; /* the end of the path: the file's own name */
    /* Why the file cannot be read, or NULL. If set, the players are empty and the length is 0. */
    char *unreadable;
    int64_t time;                /* seconds since 1970; the list's order */
    char date[RECORD_DATE_SIZE]; /* YYYY-MM-DD, or as the file has it */
    char black[RECORD_NAME_SIZE];
    char white[RECORD_NAME_SIZE];
    Result result; /* as record_result */
    int size;
    int length; /* moves */
    RecordKind kind;
    Stone person; /* the person's colour against the computer, or STONE_NONE */
} LibraryGame;

/* The person's match rounds in which this AI was the only opponent. */
typedef struct {
    char id[ID_SIZE];
    int wins, losses, draws;
} LevelTally;

typedef struct {
    LibraryGame *games; /* newest first */
    int game_count;
    LevelTally *levels; /* by id; only those that have been played */
    int level_count;
} GameLibrary;

/* Lists the folder's .sgf, .psq and .txt files. A missing folder is an empty library. Once `stop`
 * (which may be NULL) is set, it returns soon, with an empty library. `problem` is set only on
 * failure. */
bool library_list(const char *folder, const atomic_bool *stop, GameLibrary *library,
                  Problem *problem);
void library_free(GameLibrary *library);

#endif
