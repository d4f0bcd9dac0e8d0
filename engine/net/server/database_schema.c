#include "engine/net/server/database_schema.h"

#include "engine/rules/notation.h"

#include <glib.h>

// clang-format off
/* A move rewrites one row. `events` has a word for each, as event_text writes it. Seats count from
 * 1, and hosted_match.h has the values of the columns that end in a seat. A step's beginning and its
 * deadline are in uptime. */
#define TABLES \
    "CREATE TABLE matches (" \
    " id INTEGER PRIMARY KEY AUTOINCREMENT," \
    " name TEXT NOT NULL," \
    " opponent TEXT NOT NULL," \
    " creator TEXT NOT NULL, awaits_players INTEGER NOT NULL," \
    " rule TEXT NOT NULL, size INTEGER NOT NULL, opening TEXT NOT NULL, clock TEXT NOT NULL," \
    " ticket_1_sha256 BLOB NOT NULL UNIQUE, ticket_2_sha256 BLOB UNIQUE," \
    " created_ms INTEGER NOT NULL, changed_ms INTEGER NOT NULL, started_ms INTEGER NOT NULL," \
    " revision INTEGER NOT NULL, number INTEGER NOT NULL, draws INTEGER NOT NULL," \
    " opener INTEGER NOT NULL, ended INTEGER NOT NULL, events TEXT NOT NULL," \
    " black_threat_ply INTEGER NOT NULL, white_threat_ply INTEGER NOT NULL," \
    " last_act_1 INTEGER NOT NULL, presence_1 INTEGER NOT NULL, rematch_1 INTEGER NOT NULL," \
    " wants_draw_1 INTEGER NOT NULL, wins_1 INTEGER NOT NULL, name_1 TEXT NOT NULL," \
    " last_act_2 INTEGER NOT NULL, presence_2 INTEGER NOT NULL, rematch_2 INTEGER NOT NULL," \
    " wants_draw_2 INTEGER NOT NULL, wins_2 INTEGER NOT NULL, name_2 TEXT NOT NULL," \
    " step_began_ms INTEGER NOT NULL, deadline_ms INTEGER);" \
    "CREATE INDEX matches_by_creator ON matches (creator);" \
    "CREATE TABLE uptime (ms INTEGER NOT NULL);" \
    "INSERT INTO uptime VALUES (0);" \
    "CREATE INDEX matches_by_age ON matches (created_ms);" \
    "PRAGMA application_id = " G_STRINGIFY(SCHEMA_APPLICATION_ID) ";" \
    "PRAGMA user_version = " G_STRINGIFY(SCHEMA_VERSION) ";"

/* Rows are small, so small pages keep a move's write short. */
static const char FROM_NOTHING[] = "PRAGMA page_size = 2048; BEGIN IMMEDIATE;" TABLES "COMMIT;";

/* Version 1 had a byte for each move, and four for each seat: its last act, presence, rematch and
 * threat ply. Its endings 3 and 4 were a leave and a forfeit, and its winner 1 was black. It kept no
 * score. */
static const char FROM_VERSION_1[] =
    "BEGIN IMMEDIATE;"
    "DROP INDEX matches_by_age;"
    "ALTER TABLE matches RENAME TO old_matches;"
    TABLES
    "INSERT INTO matches SELECT id, name, opponent, '', 0, rule, size, 'free', 'none',"
    " ticket_1_sha256, ticket_2_sha256, created_ms, changed_ms, created_ms, revision, number, 0,"
    " black_slot, ending != 0,"
    " ltrim(words_of_moves(moves) || CASE WHEN ending NOT IN (3, 4) THEN '' ELSE"
    "  iif(ending = 3, ' resign:', ' forfeit:') ||"
    "  CASE winner WHEN 1 THEN 3 - black_slot WHEN 2 THEN black_slot ELSE 0 END END),"
    " byte_at(slots, iif(black_slot = 1, 3, 7)), byte_at(slots, iif(black_slot = 1, 7, 3)),"
    " byte_at(slots, 0), byte_at(slots, 1), byte_at(slots, 2), 0, 0, '',"
    " byte_at(slots, 4), byte_at(slots, 5), byte_at(slots, 6), 0, 0, '', 0, NULL"
    " FROM old_matches;"
    "DROP TABLE old_matches;"
    "COMMIT;";
// clang-format on

enum { VERSION_1_SIZE = 15 };

/* These two leave a damaged match as one that cannot be read, and so spoil no other. */
static void words_of_moves(sqlite3_context *call, G_GNUC_UNUSED int count, sqlite3_value **values)
{
    const uint8_t *moves = sqlite3_value_blob(values[0]);
    GString *words = g_string_new(NULL);
    for (int i = 0; i < sqlite3_value_bytes(values[0]); i++) {
        Point point = {moves[i] % VERSION_1_SIZE, moves[i] / VERSION_1_SIZE};
        g_string_append_printf(
            words, " %s", point.y < VERSION_1_SIZE ? point_name(point, VERSION_1_SIZE).text : "?");
    }
    sqlite3_result_text(call, g_string_free(words, FALSE), -1, g_free);
}

static void byte_at(sqlite3_context *call, G_GNUC_UNUSED int count, sqlite3_value **values)
{
    const uint8_t *bytes = sqlite3_value_blob(values[0]);
    int index = sqlite3_value_int(values[1]);
    sqlite3_result_int(call, index < sqlite3_value_bytes(values[0]) ? bytes[index] : -1);
}

bool schema_upgrade(sqlite3 *connection, int version)
{
    g_assert(version >= 0 && version <= SCHEMA_VERSION);
    if (version == SCHEMA_VERSION)
        return true;
    sqlite3_create_function(connection, "words_of_moves", 1, SQLITE_UTF8, NULL, words_of_moves,
                            NULL, NULL);
    sqlite3_create_function(connection, "byte_at", 2, SQLITE_UTF8, NULL, byte_at, NULL, NULL);
    return sqlite3_exec(connection, version == 0 ? FROM_NOTHING : FROM_VERSION_1, NULL, NULL,
                        NULL) == SQLITE_OK;
}
