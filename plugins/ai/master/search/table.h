/* The transposition table. Threads share it without locks: an entry's two words vouch for each
 * other, so one that is half written reads as missing. */
#ifndef PLUGINS_AI_MASTER_SEARCH_TABLE_H
#define PLUGINS_AI_MASTER_SEARCH_TABLE_H

#include "engine/tactics/cell.h"
#include "plugins/ai/master/search/score.h"

#include <stdatomic.h>
#include <stddef.h>

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } Bound;

typedef struct {
    int score;
    int guess; /* the network's score */
    int depth;
    Cell move;
    Bound bound;
    bool no_fours; /* a search for a win by fours has failed */
} TableEntry;

enum { BUCKET_ENTRIES = 4 };

typedef struct {
    _Atomic uint64_t checks[BUCKET_ENTRIES];
    _Atomic uint64_t words[BUCKET_ENTRIES];
} Bucket;

typedef struct {
    Bucket *buckets;
    size_t capacity;
    size_t used; /* a short search keeps to a part that fits the processor's cache */
    unsigned age;
} TranspositionTable;

bool table_init(TranspositionTable *table, size_t bytes);
void table_free(TranspositionTable *table);
void table_clear(TranspositionTable *table);
/* Call before each search, with a rough count of the positions that it will visit. */
void table_begin(TranspositionTable *table, uint64_t positions);

/* Wins are stored as seen from the position, so both calls need its distance from the root. */
bool table_find(const TranspositionTable *table, uint64_t hash, int ply, TableEntry *entry);
void table_store(TranspositionTable *table, uint64_t hash, int ply, const TableEntry *entry);

static inline bool proves_win(Bound bound, int score)
{
    return (bound & BOUND_LOWER) && score_is_win(score);
}

static inline Bucket *table_bucket(const TranspositionTable *table, uint64_t hash)
{
    return &table->buckets[((hash >> 32) * table->used) >> 32];
}

#endif
