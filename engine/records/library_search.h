/* Where the user's own games reached a position, turned or mirrored. Any thread. */
#ifndef ENGINE_RECORDS_LIBRARY_SEARCH_H
#define ENGINE_RECORDS_LIBRARY_SEARCH_H

#include "engine/base/problem.h"
#include "engine/rules/game.h"

#include <glib.h>
#include <stdatomic.h>

/* The main lines of the folder's games. It never changes, so threads may share it. */
typedef struct GameIndex GameIndex;

/* Its texts belong to the index. */
typedef struct {
    const char *path;
    int game;                         /* of the file, counted from 1 */
    const char *black, *white, *date; /* "" where the record has none */
    Rule rule;
    Result result;
    int moves; /* that led to the position */
    bool has_next;
    Point next; /* what was played, turned to fit the position asked for; may be POINT_PASS */
} Occurrence;

/* Moves that are alike in a symmetrical position count as one. */
typedef struct {
    Point move;
    int games;
    int results[RESULT_DRAW + 1]; /* games, by their Result */
} Continuation;

typedef struct {
    GArray *occurrences;   /* of Occurrence, newest first */
    GArray *continuations; /* of Continuation, most played first */
} PositionSearch;

/* Reads every record in the folder, and skips those that cannot be read. A missing folder has no
 * games. NULL on failure, or once `stop` (which may be NULL) is set. */
GameIndex *game_index_new(const char *folder, const atomic_bool *stop, Problem *problem);
/* NULL is allowed. */
void game_index_free(GameIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameIndex, game_index_free)

/* Games of the board's size under any rule. Quick enough to call at each step. */
PositionSearch game_index_search(const GameIndex *index, const Board *board, Stone to_move);
void position_search_clear(PositionSearch *search);

#endif
