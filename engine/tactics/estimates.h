/* What the best-first search knows of positions: how much work a proof looks like, or the proof. */
#ifndef ENGINE_TACTICS_ESTIMATES_H
#define ENGINE_TACTICS_ESTIMATES_H

#include "engine/tactics/cell.h"

enum { WORK_PROVED = 0, WORK_HOPELESS = 1 << 29 };
enum { ESTIMATE_WAYS = 4 };

typedef struct {
    uint64_t hash;
    int32_t work;
    Cell move;      /* of a proof: the winning move, or the defence that lasts longest */
    uint8_t stones; /* of a proof: up to the attacker's five or the defender's foul */
    bool by_fours;  /* of a proof: fours_find has the rest */
} Estimate;

typedef struct {
    size_t size;
    Estimate buckets[][ESTIMATE_WAYS];
} Estimates;

/* With so many buckets, a power of two. Free it with free. */
Estimates *estimates_new(size_t size);
/* NULL for a position that was never stored, or has been pushed out. */
const Estimate *estimates_find(const Estimates *estimates, uint64_t hash);
void estimates_store(Estimates *estimates, Estimate estimate);

#endif
