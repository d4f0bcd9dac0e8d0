/* The matches in use, as the database last read or wrote them. It spares each request a query, and
 * a replay of every event. */
#ifndef ENGINE_NET_SERVER_MATCH_CACHE_H
#define ENGINE_NET_SERVER_MATCH_CACHE_H

#include "engine/net/server/hosted_match.h"
#include "engine/net/server/secret.h"

typedef struct MatchCache MatchCache;

MatchCache *match_cache_new(void);
void match_cache_free(MatchCache *cache);

/* Misses a match that has not changed since `expiry_ms`. */
bool match_cache_find(MatchCache *cache, const Digest *ticket, int64_t expiry_ms,
                      HostedMatch *match, Seat *seat);
/* What a ticket has just found in the database. A full cache takes no more. */
void match_cache_add(MatchCache *cache, const Digest *ticket, Seat seat, const HostedMatch *match,
                     int64_t changed_ms);
/* The text of the match's events, for its row. To be freed. */
char *match_cache_events_text(const MatchCache *cache, const HostedMatch *match);
/* What has just been stored, with that text. */
void match_cache_update(MatchCache *cache, const HostedMatch *match, const char *events,
                        int64_t changed_ms);
void match_cache_remove(MatchCache *cache, int64_t id);
void match_cache_drop_idle(MatchCache *cache);

#endif
