#include "engine/tactics/estimates.h"

#include <stdlib.h>

Estimates *estimates_new(size_t size)
{
    Estimates *estimates = calloc(1, sizeof *estimates + size * sizeof *estimates->buckets);
    if (!estimates)
        abort();
    estimates->size = size;
    return estimates;
}

const Estimate *estimates_find(const Estimates *estimates, uint64_t hash)
{
    const Estimate *bucket = estimates->buckets[hash & (estimates->size - 1)];
    for (int i = 0; i < ESTIMATE_WAYS; i++)
        if (bucket[i].hash == hash && (bucket[i].work || bucket[i].stones))
            return &bucket[i];
    return NULL;
}

/* Roughly what it would cost to learn again. An empty slot is worth nothing. */
static int worth(const Estimate *estimate)
{
    if (estimate->work == WORK_HOPELESS || estimate->by_fours)
        return 1;
    return estimate->work + 100 * estimate->stones;
}

void estimates_store(Estimates *estimates, Estimate estimate)
{
    Estimate *bucket = estimates->buckets[estimate.hash & (estimates->size - 1)];
    Estimate *slot = bucket;
    for (int i = 1; i < ESTIMATE_WAYS && slot->hash != estimate.hash; i++)
        if (bucket[i].hash == estimate.hash || worth(&bucket[i]) < worth(slot))
            slot = &bucket[i];
    *slot = estimate;
}
