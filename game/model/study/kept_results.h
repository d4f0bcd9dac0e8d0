/* What analysis has found, by position. A turn or a mirror of a position is the same position. */
#ifndef GAME_MODEL_STUDY_KEPT_RESULTS_H
#define GAME_MODEL_STUDY_KEPT_RESULTS_H

#include "engine/host/run/evaluation.h"

#include <glib.h>

/* Past this, the position that was first analysed longest ago is forgotten. */
enum { KEPT_RESULTS_MAX = 10000 };

typedef struct {
    uint64_t hash; /* of the stones, size, rule and side to move */
    int size;
    int symmetry; /* that gives the form in which it is kept */
} PositionKey;

/* All zero is empty. */
typedef struct {
    GHashTable *by_hash;
    GQueue order;
} KeptResults;

PositionKey position_key(const Game *game);
/* Whether both are one position, the same way up. */
bool position_key_equal(PositionKey a, PositionKey b);

/* Unless deeper results with as many lines are there already. */
void kept_results_add(KeptResults *kept, PositionKey key, const Candidates *candidates);
/* `candidates` may be NULL. */
bool kept_results_find(const KeptResults *kept, PositionKey key, Candidates *candidates);
/* That the side to move wins; or -1. */
double kept_results_chance(const KeptResults *kept, PositionKey key);
void kept_results_clear(KeptResults *kept);

#endif
