/* One thread's state during a search, and what the threads have in common. */
#ifndef PLUGINS_AI_MASTER_SEARCH_SEARCHER_H
#define PLUGINS_AI_MASTER_SEARCH_SEARCHER_H

#include "engine/tactics/fours.h"
#include "plugins/ai/master/network/evaluator.h"
#include "plugins/ai/master/search/nearby.h"
#include "plugins/ai/master/search/score.h"
#include "plugins/ai/master/search/table.h"
#include "plugins/ai/master/search/task.h"

enum { HISTORY_LIMIT = 1 << 13 };

typedef struct {
    const Task *task;
    const Network *network;
    const Kernels *kernels;
    TranspositionTable table;
    atomic_bool stop;
    _Atomic uint64_t nodes; /* lags a little behind the threads' own counts */
} Shared;

typedef struct {
    int length;
    Cell moves[PLY_MAX + FOURS_LINE_MAX];
} Variation;

typedef struct {
    Evaluator evaluator;
    Position position;
    Shared *shared;
    bool leads; /* this thread makes the task's calls */
    bool stopped;
    uint64_t nodes;
    uint64_t nodes_shared;
    Fours fours;
    Nearby root_nearby;
    Cell played[2 + PLY_MAX]; /* from two moves before the root */
    /* Moves that refuted a position: the last at each ply, the last in answer to each move, and how
     * often each did. */
    Cell killers[PLY_MAX + 2];
    Cell answers[2][GRID_CELLS];
    int16_t history[2][GRID_CELLS];
    Variation lines[PLY_MAX + 1]; /* the best play from each ply on */
} Searcher;

void searcher_start(Searcher *searcher, Shared *shared, bool leads);
/* Passes on the node count, and sets `stopped` once a limit is reached. */
void searcher_check_limits(Searcher *searcher);

/* A win by fours for the side to move, in stones, or 0. It is left in searcher->fours. */
int searcher_find_fours(Searcher *searcher);

static inline int searcher_ply(const Searcher *searcher)
{
    return searcher->position.placed;
}

static inline Cell searcher_last_move(const Searcher *searcher)
{
    return searcher->played[1 + searcher_ply(searcher)];
}

static inline void searcher_play(Searcher *searcher, Cell move)
{
    uint64_t hash = position_hash_after(&searcher->position, move);
    __builtin_prefetch(table_bucket(&searcher->shared->table, hash));
    searcher->played[2 + searcher_ply(searcher)] = move;
    searcher->nodes++;
    position_play(&searcher->position, move);
}

static inline void searcher_undo(Searcher *searcher)
{
    position_undo(&searcher->position);
    evaluator_rewind(&searcher->evaluator, &searcher->position);
}

/* Makes the win by fours just found the best line at this ply. */
void searcher_follow_fours(Searcher *searcher);
/* Makes the best line at this ply `move`, followed by the line of the next ply. */
void searcher_extend_line(Searcher *searcher, Cell move);

#endif
