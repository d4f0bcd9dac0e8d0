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
/* The same for any round. Only those of KIND_MATCH count in the levels' tallies. */
bool library_keep_round(const char *folder, const Game *game, const char *black, const char *white,
                        const RecordOrigin *origin, Problem *problem);
/* Removes the round kept under the stamp. Succeeds if there is none. */
bool library_withdraw(const char *folder, RoundStamp stamp, Problem *problem);

/* Its texts belong to the library. Only `unreadable` may be NULL. */
typedef struct {
    const char *path;
    const char *name; /* the end of the path: the file's own name */
    /* Why the file cannot be read, or NULL. If set, the players are empty and the length is 0. */
    const char *unreadable;
    int64_t time;     /* seconds since 1970; the list's order */
    const char *date; /* YYYY-MM-DD, or as the file has it */
    const char *black, *white;
    const char *opponent; /* the id of the one AI that the person played, or "" */
    Result result;        /* these two as a Replay's */
    Ending ending;
    Terms terms;
    int length; /* moves */
    RecordKind kind;
    Stone person; /* the person's colour, unless two people shared the window; or STONE_NONE */
    bool has_time_of_day; /* `time` is when the round began, not just its day or the file's time */
    uint8_t stones[(BOARD_MAX_POINTS + 3) / 4]; /* packed: see library_game_board */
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
    GStringChunk *texts;
} GameLibrary;

/* Lists the folder's .sgf, .psq and .txt files. A missing folder is an empty library. Once `stop`
 * (which may be NULL) is set, it returns soon, with an empty library. `problem` is set only on
 * failure. */
bool library_list(const char *folder, const atomic_bool *stop, GameLibrary *library,
                  Problem *problem);
void library_free(GameLibrary *library);
/* The final position. */
Board library_game_board(const LibraryGame *game);

#endif
