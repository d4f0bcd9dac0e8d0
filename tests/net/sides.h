/* Online matches as the window uses them: through the loader, by snapshots and wakes alone. */
#ifndef TESTS_NET_SIDES_H
#define TESTS_NET_SIDES_H

#include "engine/net/monotonic.h"
#include "engine/net/saved_online.h"
#include "engine/net/server/server.h"
#include "tests/scratch.h"

#include <stdatomic.h>

enum { PATIENCE_MS = 30000 };

/* Start from {0}, or with a folder and a name in the options. */
typedef struct {
    OnlineOptions options;
    Online *online;
    atomic_bool woken;
    OnlineSnapshot now;
} Side;

#define AWAIT(side, condition)                                                                     \
    for (int64_t deadline = monotonic_ms() + PATIENCE_MS; !((side)->now.condition);)               \
    look_after_wake(side, deadline)

/* Looks again only after a wake, so a change without one fails the test. */
void look_after_wake(Side *side, int64_t deadline);
/* Forgets its last match, and gives its options. */
const OnlineOptions *options_of(Side *side);

/* Each returns once the side has a match to show, or has failed. */
void host_as(Side *side, OnlineOffer offer);
void host(Side *side);
void join(Side *side, const char *invitation);
/* A plain match, hosted by the first. */
void meet(Side sides[2]);
void abandon(Side *side);

Stone color_of(const Side *side);
Side *to_move(Side sides[2]);
/* Black builds a row and white a gapped one, so black wins with the ninth stone. */
Event scripted_move(int index);
void await_events(Side sides[2], int count);
void play_until(Side sides[2], int count);
void await_ending(Side *side, Ending ending, Stone winner);
void agree_on_rematch(Side *offering, Side *accepting);

#endif
