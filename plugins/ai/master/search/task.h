/* What a search is asked, and what it answers. */
#ifndef PLUGINS_AI_MASTER_SEARCH_TASK_H
#define PLUGINS_AI_MASTER_SEARCH_TASK_H

#include "plugins/ai/master/network/weights.h"
#include "plugins/ai/master/search/tuning.h"

enum { RESULT_LINE_MAX = 64, THREADS_MAX = 16, LINES_MAX = 16 };

typedef struct {
    int score;
    int depth; /* in moves */
    uint64_t nodes;
    int length; /* at least 1 */
    Point line[RESULT_LINE_MAX];
} SearchResult;

/* Nobody has five in a row, and a point is empty. A limit of zero is no limit. */
typedef struct {
    const Network *network;
    const Tuning *tuning; /* NULL for the usual one */
    Board board;
    Stone to_move;
    Cell recent[2]; /* the last move and the one before it, or NO_CELL */

    int64_t deadline_us;
    int64_t usual_us; /* on a clock: an easy move takes less, and a hard one more */
    uint64_t nodes;
    int depth;
    int threads;
    bool thorough; /* score even a forced move, rather than answer at once */
    int lines;     /* so many of the best moves get exact scores; 0 and 1 mean the same */

    /* Each first move gets a bonus of up to this score, drawn from the seed. */
    int noise;
    uint64_t seed;

    /* Optional; both are called on the thread that started the search. */
    bool (*should_stop)(void *context);
    void (*report)(void *context, const SearchResult *lines, int count); /* best first */
    void *context;
} Task;

#endif
