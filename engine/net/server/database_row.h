/* A match as a row of the table. database_schema.c has the columns. */
#ifndef ENGINE_NET_SERVER_DATABASE_ROW_H
#define ENGINE_NET_SERVER_DATABASE_ROW_H

#include "engine/net/server/hosted_match.h"

#include <sqlite3.h>

/* The columns that play changes, and then those that it does not. */
#define ROW_STATE                                                                                  \
    "revision, number, started_ms, draws, opener, ended, events, black_threat_ply,"                \
    " white_threat_ply, last_act_1, presence_1, rematch_1, wants_draw_1, wins_1, name_1,"          \
    " last_act_2, presence_2, rematch_2, wants_draw_2, wins_2, name_2, step_began_ms, deadline_ms"
#define ROW_STATE_VALUES "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"
#define ROW_FIXED "name, opponent, creator, awaits_players, rule, size, opening, clock"
#define ROW_FIXED_VALUES "?, ?, ?, ?, ?, ?, ?, ?"
#define ROW_SELECTION ROW_STATE ", " ROW_FIXED ", id"

/* Over a thousand years, and far from overflowing. */
#define UPTIME_MAX_MS 0x200000000000

/* The bindings must be clear. `events` is the text of the match's, and is borrowed. */
void row_bind_state(sqlite3_stmt *statement, const HostedMatch *match, const char *events);
void row_bind_fixed(sqlite3_stmt *statement, const HostedMatch *match);
/* From a row that starts with ROW_SELECTION. The events go through the rules, so a damaged row
 * gives false and never an impossible game. */
bool row_read(sqlite3_stmt *row, HostedMatch *match);

#endif
