/* The matches, in SQLite. Nothing else holds them, so a change that is not stored has not
 * happened. One thread at a time. Times are milliseconds since 1970. */
#ifndef ENGINE_NET_SERVER_DATABASE_H
#define ENGINE_NET_SERVER_DATABASE_H

#include "engine/base/problem.h"
#include "engine/net/server/hosted_match.h"
#include "engine/net/server/secret.h"

typedef struct Database Database;

typedef enum { LOOKUP_FOUND, LOOKUP_MISSING, LOOKUP_FAILED } Lookup;

/* With no path the matches are kept in memory. A match expires `lifetime_ms` after its last
 * change. */
Database *database_open(const char *path, int64_t lifetime_ms, Problem *problem);
void database_close(Database *database);

/* Sets `match->id`. The AI's seat has no ticket. */
bool database_add(Database *database, HostedMatch *match, const Digest tickets[TICKET_COUNT],
                  Problem *problem);
bool database_save(Database *database, const HostedMatch *match, Problem *problem);
Lookup database_find(Database *database, const Digest *ticket, HostedMatch *match, Seat *seat,
                     Problem *problem);
Lookup database_load(Database *database, int64_t id, HostedMatch *match, Problem *problem);

/* Visits every match that is still in play. Returns how many, or -1. */
int database_visit_open(Database *database, void (*visit)(void *context, const HostedMatch *match),
                        void *context, Problem *problem);
/* Deletes a batch of expired matches. Returns how many of them were still in play. */
int database_expire(Database *database);
/* Puts all that is stored safely on the disk. */
void database_sync(Database *database);

#endif
