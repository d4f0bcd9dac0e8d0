/* One thread's state during a search, and what the threads have in common. */
#ifndef PLUGINS_AI_MASTER_SEARCH_SEARCHER_H
#define PLUGINS_AI_MASTER_SEARCH_SEARCHER_H

#include "engine/tactics/fours.h"
#include "plugins/ai/master/network/evaluator.h"
#include "plugins/ai/master/search/nearby.h"
#include "plugins/ai/master/search/score.h"
#include "plugins/ai/master/search/table.h"
#include "plugins/ai/master/search/task.h"

enum { HISTORY_LIMIT = 1 << 13, CORRECTION_KINDS = 3, SHORTLIST_MAX = 25, SHORTLISTS = 1 << 12 };

typedef struct {
    const Task *task;
    const Kernels *kernels;
    TranspositionTable table;
    uint64_t era; /* a shortlist of another is forgotten */
    atomic_bool stop;
    _Atomic uint64_t nodes; /* lags a little behind the threads' own counts */
} Shared;

typedef struct {
    int length;
    Cell moves[PLY_MAX + FOURS_LINE_MAX];
} Variation;

/* What a search has learnt about moves, by side and cell. */
typedef struct {
    int16_t history[2][GRID_CELLS]; /* how often each refuted a position */
    Cell answers[2][GRID_CELLS];    /* the last refutation after each of the opponent's */
    /* By how much searches have outdone the network's score after each: see correction.h. */
    int16_t corrections[2][CORRECTION_KINDS][GRID_CELLS];
} Experience;

/* A position's most promising moves, since each round of a search asks for them again. */
typedef struct {
    uint64_t check;
    int16_t best; /* the logit */
    uint8_t count;
    uint8_t loss_in;               /* stones; see Moves.loss */
    uint16_t moves[SHORTLIST_MAX]; /* how far behind the best each is, above its cell */
    uint16_t left;                 /* how many are not listed */
} Shortlist;

typedef struct {
    Evaluator evaluator;
    alignas(CACHE_LINE) Shortlist shortlists[SHORTLISTS];
    Tuning tuning;
    Position position;
    Shared *shared;
    bool leads; /* this thread makes the task's calls */
    bool stopped;
    uint64_t nodes;
    uint64_t nodes_shared;
    Fours fours;
    Nearby root_nearby;
    Cell played[2 + PLY_MAX];  /* from two moves before the root */
    Cell killers[PLY_MAX + 2]; /* the last move that refuted a position at each ply */
    Experience experience;
    Variation lines[PLY_MAX + 1]; /* the best play from each ply on */
} Searcher;

void searcher_start(Searcher *searcher, Shared *shared, bool leads);
/* Passes on the node count, and sets `stopped` once a limit is reached. */
void searcher_check_limits(Searcher *searcher);

/* A win by fours for the side to move, in stones, or 0. It is left in searcher->fours. */
int searcher_find_fours(Searcher *searcher);

/* Moves a value of Experience, the less the nearer it is to its limit. */
static inline void nudge(int16_t *value, int by, int limit)
{
    *value = (int16_t)(*value + by - *value * abs(by) / limit);
}

static inline int searcher_ply(const Searcher *searcher)
{
    return searcher->position.placed;
}

static inline Cell searcher_last_move(const Searcher *searcher)
{
    return searcher->played[1 + searcher_ply(searcher)];
}

static inline Cell searcher_own_last_move(const Searcher *searcher)
{
    return searcher->played[searcher_ply(searcher)];
}

static inline Shortlist *searcher_shortlist(Searcher *searcher)
{
    return &searcher->shortlists[(searcher->position.hash >> 32) % SHORTLISTS];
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
