/* The matches, in SQLite. What is in memory only mirrors it, so a change that is not stored has not
 * happened. One thread at a time. */
#ifndef ENGINE_NET_SERVER_DATABASE_H
#define ENGINE_NET_SERVER_DATABASE_H

#include "engine/base/problem.h"
#include "engine/net/server/hosted_match.h"
#include "engine/net/server/secret.h"

#include <glib.h>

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
/* How many matches of that creator are in play, or -1. */
int database_count_open(Database *database, const char *creator, Problem *problem);
/* How long servers have run on this database. Clocks count by it, so that nobody is charged for the
 * time between two runs. It is stored by database_sync, and a crash forgives what came later. */
int64_t database_uptime_ms(const Database *database);
/* Appends the ids of the matches whose deadlines have come. Returns the next deadline after them,
 * or NO_DEADLINE. */
int64_t database_list_overdue(Database *database, GArray *ids);
/* Deletes a batch of expired matches. Returns how many of them were still in play. */
int database_expire(Database *database);
/* Does most of the next sync's waiting for the disk. Unlike the rest, it needs no lock. */
void database_prepare_sync(const Database *database);
/* Puts all that is stored safely on the disk. */
void database_sync(Database *database);

#endif
