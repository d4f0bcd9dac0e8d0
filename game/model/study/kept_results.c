#include "game/model/study/kept_results.h"

#include "engine/records/edit/turn.h"
#include "engine/rules/random.h"

typedef struct {
    uint64_t hash;
    Candidates candidates;
} Kept;

static uint64_t scatter(int number)
{
    Random random = {(uint64_t)number};
    return random_next(&random);
}

PositionKey position_key(const Game *game)
{
    const Board *board = &game->board;
    int size = board->size;
    uint64_t hashes[SYMMETRY_COUNT] = {0};
    for (int i = 0; i < size * size; i++) {
        for (int symmetry = 0; board->cells[i] != STONE_NONE && symmetry < SYMMETRY_COUNT;
             symmetry++) {
            Point point = point_turned((Point){i % size, i / size}, size, symmetry);
            hashes[symmetry] ^= scatter((point.y * size + point.x) * 4 + board->cells[i]);
        }
    }
    int least = 0;
    for (int symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++)
        least = hashes[symmetry] < hashes[least] ? symmetry : least;
    int terms = (size * RULE_COUNT + (int)game->terms.rule) * 4 + (int)game_to_move(game);
    return (PositionKey){hashes[least] ^ scatter(-terms), size, least};
}

bool position_key_equal(PositionKey a, PositionKey b)
{
    return a.hash == b.hash && a.symmetry == b.symmetry;
}

static Kept *look_up(const KeptResults *kept, PositionKey key)
{
    return kept->by_hash ? g_hash_table_lookup(kept->by_hash, &key.hash) : NULL;
}

static void turn(Candidates *candidates, int size, int symmetry)
{
    for (int i = 0; i < candidates->count; i++) {
        Evaluation *evaluation = &candidates->lines[i];
        for (int ply = 0; ply < evaluation->line_length; ply++) {
            if (!point_is_pass(evaluation->line[ply]))
                evaluation->line[ply] = point_turned(evaluation->line[ply], size, symmetry);
        }
    }
}

static Kept *make_room(KeptResults *kept, PositionKey key)
{
    if (!kept->by_hash)
        kept->by_hash = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    if (kept->order.length == KEPT_RESULTS_MAX)
        g_hash_table_remove(kept->by_hash, &((Kept *)g_queue_pop_head(&kept->order))->hash);
    Kept *entry = g_new0(Kept, 1);
    entry->hash = key.hash;
    g_hash_table_insert(kept->by_hash, &entry->hash, entry);
    g_queue_push_tail(&kept->order, entry);
    return entry;
}

static bool improves(const Candidates *fresh, const Candidates *old)
{
    if (fresh->count == 0 || fresh->count > old->count)
        return fresh->count > 0;
    const Evaluation *best = &fresh->lines[0];
    return best->depth >= old->lines[0].depth || (best->win_in != 0 && old->lines[0].win_in == 0);
}

void kept_results_add(KeptResults *kept, PositionKey key, const Candidates *candidates)
{
    Kept *entry = look_up(kept, key);
    if (!entry)
        entry = make_room(kept, key);
    if (!improves(candidates, &entry->candidates))
        return;
    entry->candidates = *candidates;
    turn(&entry->candidates, key.size, key.symmetry);
}

bool kept_results_find(const KeptResults *kept, PositionKey key, Candidates *candidates)
{
    const Kept *entry = look_up(kept, key);
    if (entry && candidates) {
        *candidates = entry->candidates;
        turn(candidates, key.size, symmetry_inverse(key.symmetry));
    }
    return entry != NULL;
}

double kept_results_chance(const KeptResults *kept, PositionKey key)
{
    const Kept *entry = look_up(kept, key);
    return entry && entry->candidates.count > 0 ? evaluation_chance(&entry->candidates.lines[0])
                                                : -1;
}

void kept_results_clear(KeptResults *kept)
{
    g_clear_pointer(&kept->by_hash, g_hash_table_unref);
    g_queue_clear(&kept->order);
}
