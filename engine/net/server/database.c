#include "engine/net/server/database.h"

#include "engine/net/monotonic.h"
#include "engine/net/server/database_file.h"
#include "engine/net/server/database_row.h"
#include "engine/net/server/match_cache.h"

#include <glib.h>

typedef enum {
    SQL_ADD,
    SQL_SAVE,
    SQL_FIND,
    SQL_LOAD,
    SQL_OPEN,
    SQL_COUNT_OPEN,
    SQL_EXPIRE,
    SQL_READ_UPTIME,
    SQL_SAVE_UPTIME,
    SQL_COUNT
} Sql;

typedef struct {
    int64_t id, ms;
} ClockDeadline;

struct Database {
    DatabaseFile file;
    sqlite3_stmt *statements[SQL_COUNT];
    MatchCache *cache;
    /* Of ClockDeadline. An index would make each move write three pages and not one. */
    GHashTable *deadlines;
    int64_t lifetime_ms;
    int64_t uptime_origin_ms; /* on the monotonic clock */
};

#define ALIVE "changed_ms > ?1"
#define TIMED "deadline_ms IS NOT NULL"
#define SELECT "SELECT " ROW_SELECTION

static const char *const SQL[SQL_COUNT] = {
    [SQL_ADD] = ("INSERT INTO matches (" ROW_STATE ", " ROW_FIXED
                 ", created_ms, changed_ms, ticket_1_sha256, ticket_2_sha256)"
                 " VALUES (" ROW_STATE_VALUES ", " ROW_FIXED_VALUES ", :now, :now, :one, :two)"),
    [SQL_SAVE] = ("UPDATE matches SET (" ROW_STATE ", changed_ms) = (" ROW_STATE_VALUES ", :now)"
                  " WHERE id = :id"),
    [SQL_FIND] = (SELECT ", changed_ms, 0 FROM matches WHERE ticket_1_sha256 = ?2 AND " ALIVE
                         " UNION ALL " SELECT
                         ", changed_ms, 1 FROM matches WHERE ticket_2_sha256 = ?2 AND " ALIVE),
    [SQL_LOAD] = (SELECT " FROM matches WHERE id = ?2 AND " ALIVE),
    [SQL_OPEN] = (SELECT " FROM matches WHERE NOT ended"),
    [SQL_COUNT_OPEN] = "SELECT count(*) FROM matches WHERE creator = ?1 AND NOT ended",
    [SQL_EXPIRE] = ("DELETE FROM matches WHERE id IN (SELECT id FROM matches"
                    " WHERE created_ms <= ?1 AND changed_ms <= ?1 LIMIT 500) RETURNING ended, id"),
    [SQL_READ_UPTIME] = ("SELECT max(ms) FROM (SELECT ms FROM uptime UNION ALL"
                         " SELECT step_began_ms FROM matches WHERE " TIMED ")"
                         " WHERE ms BETWEEN 0 AND " G_STRINGIFY(UPTIME_MAX_MS)),
    [SQL_SAVE_UPTIME] = "UPDATE uptime SET ms = ?1",
};

static int64_t wall_ms(void)
{
    return g_get_real_time() / G_TIME_SPAN_MILLISECOND;
}

static bool prepare(Database *database, Problem *problem)
{
    for (int i = 0; i < SQL_COUNT; i++) {
        if (sqlite3_prepare_v3(database->file.main, SQL[i], -1, SQLITE_PREPARE_PERSISTENT,
                               &database->statements[i], NULL) != SQLITE_OK)
            return FAIL(problem, "%s", sqlite3_errmsg(database->file.main));
    }
    return true;
}

static bool resume_uptime(Database *database, Problem *problem)
{
    sqlite3_stmt *statement = database->statements[SQL_READ_UPTIME];
    bool read = sqlite3_step(statement) == SQLITE_ROW ||
                FAIL(problem, "%s", sqlite3_errmsg(database->file.main));
    database->uptime_origin_ms = monotonic_ms() - sqlite3_column_int64(statement, 0);
    sqlite3_reset(statement);
    return read;
}

int64_t database_uptime_ms(const Database *database)
{
    return monotonic_ms() - database->uptime_origin_ms;
}

Database *database_open(const char *path, int64_t lifetime_ms, Problem *problem)
{
    Database *database = g_new0(Database, 1);
    database->cache = match_cache_new();
    database->deadlines = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Problem cause;
    if (database_file_open(&database->file, path, &cause) && prepare(database, &cause) &&
        resume_uptime(database, &cause)) {
        database->lifetime_ms = lifetime_ms;
        return database;
    }
    problem_set(problem, "cannot use the database '%s': %s", path ? path : "in memory", cause.text);
    database_close(database);
    return NULL;
}

void database_close(Database *database)
{
    if (!database)
        return;
    for (int i = 0; i < SQL_COUNT; i++)
        sqlite3_finalize(database->statements[i]);
    database_file_close(&database->file);
    match_cache_free(database->cache);
    g_hash_table_unref(database->deadlines);
    g_free(database);
}

static void note_deadline(Database *database, const HostedMatch *match)
{
    ClockDeadline deadline = {match->id, hosted_match_deadline(match)};
    if (deadline.ms == NO_DEADLINE)
        g_hash_table_remove(database->deadlines, &deadline);
    else
        g_hash_table_add(database->deadlines, g_memdup2(&deadline, sizeof deadline));
}

static bool write_row(Database *database, sqlite3_stmt *statement, int64_t now_ms, Problem *problem)
{
    sqlite3_bind_int64(statement, sqlite3_bind_parameter_index(statement, ":now"), now_ms);
    bool written = sqlite3_step(statement) == SQLITE_DONE ||
                   FAIL(problem, "%s", sqlite3_errmsg(database->file.main));
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    return written && (sqlite3_changes(database->file.main) == 1 ||
                       FAIL(problem, "the match is no longer in the database"));
}

bool database_add(Database *database, HostedMatch *match, const Digest tickets[TICKET_COUNT],
                  Problem *problem)
{
    sqlite3_stmt *statement = database->statements[SQL_ADD];
    g_assert(match->game.event_count == 0);
    row_bind_state(statement, match, "");
    row_bind_fixed(statement, match);
    int first = sqlite3_bind_parameter_index(statement, ":one");
    for (int seat = 0; seat < (match->opponent[0] ? 1 : TICKET_COUNT); seat++)
        sqlite3_bind_blob(statement, first + seat, &tickets[seat], sizeof *tickets, SQLITE_STATIC);
    if (!write_row(database, statement, wall_ms(), problem))
        return false;
    match->id = sqlite3_last_insert_rowid(database->file.main);
    note_deadline(database, match);
    return true;
}

bool database_save(Database *database, const HostedMatch *match, Problem *problem)
{
    sqlite3_stmt *statement = database->statements[SQL_SAVE];
    g_autofree char *events = match_cache_events_text(database->cache, match);
    row_bind_state(statement, match, events);
    sqlite3_bind_int64(statement, sqlite3_bind_parameter_index(statement, ":id"), match->id);
    int64_t now_ms = wall_ms();
    if (!write_row(database, statement, now_ms, problem)) {
        match_cache_remove(database->cache, match->id);
        return false;
    }
    match_cache_update(database->cache, match, events, now_ms);
    note_deadline(database, match);
    return true;
}

static void bind_expiry(Database *database, sqlite3_stmt *statement)
{
    sqlite3_bind_int64(statement, 1, wall_ms() - database->lifetime_ms);
}

/* Leaves the statement on its row. */
static Lookup look_up(Database *database, sqlite3_stmt *statement, HostedMatch *match,
                      Problem *problem)
{
    bind_expiry(database, statement);
    match->now_ms = database_uptime_ms(database);
    int status = sqlite3_step(statement);
    if (status == SQLITE_DONE)
        return LOOKUP_MISSING;
    if (status == SQLITE_ROW && row_read(statement, match))
        return LOOKUP_FOUND;
    problem_set(problem, "%s",
                status == SQLITE_ROW ? "the stored match is damaged"
                                     : sqlite3_errmsg(database->file.main));
    return LOOKUP_FAILED;
}

Lookup database_find(Database *database, const Digest *ticket, HostedMatch *match, Seat *seat,
                     Problem *problem)
{
    if (match_cache_find(database->cache, ticket, wall_ms() - database->lifetime_ms, match, seat)) {
        match->now_ms = database_uptime_ms(database);
        return LOOKUP_FOUND;
    }
    sqlite3_stmt *statement = database->statements[SQL_FIND];
    sqlite3_bind_blob(statement, 2, ticket, sizeof *ticket, SQLITE_STATIC);
    Lookup lookup = look_up(database, statement, match, problem);
    if (lookup == LOOKUP_FOUND) {
        int last = sqlite3_column_count(statement) - 1;
        *seat = (Seat)sqlite3_column_int(statement, last);
        match_cache_add(database->cache, ticket, *seat, match,
                        sqlite3_column_int64(statement, last - 1));
    }
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    return lookup;
}

Lookup database_load(Database *database, int64_t id, HostedMatch *match, Problem *problem)
{
    sqlite3_stmt *statement = database->statements[SQL_LOAD];
    sqlite3_bind_int64(statement, 2, id);
    Lookup lookup = look_up(database, statement, match, problem);
    sqlite3_reset(statement);
    return lookup;
}

int database_visit_open(Database *database, void (*visit)(void *context, const HostedMatch *match),
                        void *context, Problem *problem)
{
    sqlite3_stmt *statement = database->statements[SQL_OPEN];
    int count = 0;
    int status;
    for (; (status = sqlite3_step(statement)) == SQLITE_ROW; count++) {
        HostedMatch match;
        match.now_ms = database_uptime_ms(database);
        if (!row_read(statement, &match))
            continue;
        note_deadline(database, &match);
        visit(context, &match);
    }
    if (status != SQLITE_DONE)
        problem_set(problem, "cannot read the database '%s': %s",
                    sqlite3_db_filename(database->file.main, "main"),
                    sqlite3_errmsg(database->file.main));
    sqlite3_reset(statement);
    return status == SQLITE_DONE ? count : -1;
}

int database_count_open(Database *database, const char *creator, Problem *problem)
{
    sqlite3_stmt *statement = database->statements[SQL_COUNT_OPEN];
    sqlite3_bind_text(statement, 1, creator, -1, SQLITE_STATIC);
    int count = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int(statement, 0) : -1;
    if (count < 0)
        problem_set(problem, "%s", sqlite3_errmsg(database->file.main));
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    return count;
}

int64_t database_list_overdue(Database *database, GArray *ids)
{
    int64_t now = database_uptime_ms(database);
    int64_t next = NO_DEADLINE;
    GHashTableIter at;
    g_hash_table_iter_init(&at, database->deadlines);
    for (void *key; g_hash_table_iter_next(&at, &key, NULL);) {
        const ClockDeadline *deadline = key;
        if (deadline->ms <= now)
            g_array_append_val(ids, deadline->id);
        else
            next = MIN(next, deadline->ms);
    }
    return next;
}

int database_expire(Database *database)
{
    match_cache_drop_idle(database->cache);
    sqlite3_stmt *statement = database->statements[SQL_EXPIRE];
    bind_expiry(database, statement);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));
    int open = 0;
    int status;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
        int64_t id = sqlite3_column_int64(statement, 1);
        g_array_append_val(ids, id);
        open += !sqlite3_column_int(statement, 0);
    }
    sqlite3_reset(statement);
    if (status != SQLITE_DONE)
        return 0;
    for (guint i = 0; i < ids->len; i++) {
        g_hash_table_remove(database->deadlines, &g_array_index(ids, int64_t, i));
        match_cache_remove(database->cache, g_array_index(ids, int64_t, i));
    }
    return open;
}

void database_prepare_sync(const Database *database)
{
    database_file_flush_log(&database->file);
}

void database_sync(Database *database)
{
    sqlite3_stmt *statement = database->statements[SQL_SAVE_UPTIME];
    /* With no clock running, an idle server writes nothing. */
    if (g_hash_table_size(database->deadlines) > 0) {
        sqlite3_bind_int64(statement, 1, database_uptime_ms(database));
        sqlite3_step(statement);
        sqlite3_reset(statement);
    }
    sqlite3_wal_checkpoint_v2(database->file.main, NULL, SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
}
