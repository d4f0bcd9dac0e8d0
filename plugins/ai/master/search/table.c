#include "plugins/ai/master/search/table.h"

#include "plugins/ai/master/aligned.h"

#include <limits.h>
#include <string.h>

/* A word holds, from the bottom: score, guess, move, depth, bound, no_fours and age. */
enum {
    GUESS_AT = 16,
    MOVE_AT = 32,
    DEPTH_AT = 42,
    BOUND_AT = 53,
    NO_FOURS_AT = 55,
    AGE_AT = 56,
    DEPTH_MASK = (1 << (BOUND_AT - DEPTH_AT)) - 1,
    FEWEST_BUCKETS = 1 << 10,
};

bool table_init(TranspositionTable *table, size_t bytes)
{
    size_t capacity =
        bytes / sizeof(Bucket) > FEWEST_BUCKETS ? bytes / sizeof(Bucket) : FEWEST_BUCKETS;
    *table = (TranspositionTable){aligned_create(capacity * sizeof(Bucket)), capacity,
                                  FEWEST_BUCKETS, 0};
    return table->buckets != NULL;
}

void table_free(TranspositionTable *table)
{
    aligned_destroy(table->buckets);
    *table = (TranspositionTable){0};
}

void table_clear(TranspositionTable *table)
{
    memset(table->buckets, 0, table->used * sizeof(Bucket));
    table->used = FEWEST_BUCKETS;
}

void table_begin(TranspositionTable *table, uint64_t positions)
{
    /* It only grows, since a change of size scatters what earlier moves have learnt. */
    while (table->used < positions / 8 && table->used < table->capacity)
        table->used = 2 * table->used < table->capacity ? 2 * table->used : table->capacity;
    table->age = (table->age + 1) % 256;
}

static int shift_win(int score, int plies)
{
    return score_is_win(score) ? score + plies : score_is_loss(score) ? score - plies : score;
}

static uint64_t read_word(const _Atomic uint64_t *word)
{
    return atomic_load_explicit(word, memory_order_relaxed);
}

bool table_find(const TranspositionTable *table, uint64_t hash, int ply, TableEntry *entry)
{
    const Bucket *bucket = table_bucket(table, hash);
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        uint64_t word = read_word(&bucket->words[i]);
        if ((read_word(&bucket->checks[i]) ^ word) != hash)
            continue;
        *entry = (TableEntry){.score = shift_win((int16_t)word, -ply),
                              .guess = (int16_t)(word >> GUESS_AT),
                              .move = (Cell)((word >> MOVE_AT) % GRID_CELLS),
                              .depth = (int)((word >> DEPTH_AT) & DEPTH_MASK),
                              .bound = (Bound)((word >> BOUND_AT) & BOUND_EXACT),
                              .no_fours = (word >> NO_FOURS_AT) & 1};
        return true;
    }
    return false;
}

/* The position's own entry, or else the shallowest and oldest. */
static int choose_entry(const TranspositionTable *table, const Bucket *bucket, uint64_t hash)
{
    int chosen = 0;
    int least = INT_MAX;
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        uint64_t word = read_word(&bucket->words[i]);
        if ((read_word(&bucket->checks[i]) ^ word) == hash)
            return i;
        int searches_ago = (uint8_t)(table->age - (word >> AGE_AT));
        int worth =
            word ? (int)((word >> DEPTH_AT) & DEPTH_MASK) - 3 * PLY * searches_ago : INT_MIN;
        chosen = worth < least ? i : chosen;
        least = smaller(worth, least);
    }
    return chosen;
}

void table_store(TranspositionTable *table, uint64_t hash, int ply, const TableEntry *entry)
{
    Bucket *bucket = table_bucket(table, hash);
    int i = choose_entry(table, bucket, hash);
    uint64_t word = (uint64_t)(uint16_t)shift_win(entry->score, ply) |
                    (uint64_t)(uint16_t)entry->guess << GUESS_AT |
                    (uint64_t)entry->move << MOVE_AT |
                    (uint64_t)smaller(entry->depth, DEPTH_MASK) << DEPTH_AT |
                    (uint64_t)entry->bound << BOUND_AT | (uint64_t)entry->no_fours << NO_FOURS_AT |
                    (uint64_t)table->age << AGE_AT;
    atomic_store_explicit(&bucket->checks[i], hash ^ word, memory_order_relaxed);
    atomic_store_explicit(&bucket->words[i], word, memory_order_relaxed);
}
