/* The workers that play the server's AIs, first come first served. */
#ifndef ENGINE_NET_SERVER_OPPONENTS_H
#define ENGINE_NET_SERVER_OPPONENTS_H

#include "engine/host/catalog/catalog.h"
#include "engine/net/server/matches.h"

#include <glib.h>

enum { OPPONENT_WORKERS_MAX = 64 };

typedef struct Opponents Opponents;

typedef struct {
    Matches *matches;
    GMutex *lock; /* guards the matches */
    const Catalog *catalog;
    int workers;
    int move_time_ms;
} OpponentsOptions;

Opponents *opponents_start(const OpponentsOptions *options);
/* With the lock held: queues the match if its AI is to move. */
void opponents_notice(Opponents *opponents, const HostedMatch *match);
/* Without the lock. Waits for the workers: a move that is cut short is not played, and is asked
 * for again after a restart. Matches may still be noticed afterwards. Both accept NULL. */
void opponents_stop(Opponents *opponents);
void opponents_free(Opponents *opponents);

#endif
