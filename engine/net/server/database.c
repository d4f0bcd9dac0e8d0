#include "engine/net/server/database.h"

#include "engine/base/text.h"
#include "engine/net/server/database_file.h"

#include <glib.h>
#include <string.h>

typedef enum { SQL_ADD, SQL_SAVE, SQL_FIND, SQL_LOAD, SQL_OPEN, SQL_EXPIRE, SQL_COUNT } Sql;

enum { SLOT_BYTES = 4 };

struct Database {
    DatabaseFile file;
    sqlite3_stmt *statements[SQL_COUNT];
    int64_t lifetime_ms;
};

#define STATE "changed_ms, revision, number, black_slot, ending, winner, slots, moves"
#define STATE_VALUES "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8"
#define ALIVE "changed_ms > ?1"
#define SELECT "SELECT id, name, opponent, rule, size, " STATE

enum {
    COLUMN_ID,
    COLUMN_NAME,
    COLUMN_OPPONENT,
    COLUMN_RULE,
    COLUMN_SIZE,
    COLUMN_REVISION = COLUMN_SIZE + 2,
    COLUMN_NUMBER,
    COLUMN_BLACK_SLOT,
    COLUMN_ENDING,
    COLUMN_WINNER,
    COLUMN_SLOTS,
    COLUMN_MOVES,
    COLUMN_IS_SECOND_TICKET,
};

static const char *const SQL[SQL_COUNT] = {
    [SQL_ADD] = ("INSERT INTO matches (" STATE ", created_ms, name, opponent, rule, size,"
                 " ticket_1_sha256, ticket_2_sha256)"
                 " VALUES (" STATE_VALUES ", ?1, ?9, ?10, '" RULE_NAME "', ?11, ?12, ?13)"),
    [SQL_SAVE] = ("UPDATE matches SET (" STATE ") = (" STATE_VALUES ") WHERE id = ?9"),
    [SQL_FIND] =
        (SELECT ", 0 FROM matches WHERE ticket_1_sha256 = ?2 AND " ALIVE " UNION ALL " SELECT
                ", 1 FROM matches WHERE ticket_2_sha256 = ?2 AND " ALIVE),
    [SQL_LOAD] = (SELECT " FROM matches WHERE id = ?2 AND " ALIVE),
    [SQL_OPEN] = (SELECT " FROM matches WHERE ending = 0"),
    [SQL_EXPIRE] = ("DELETE FROM matches WHERE id IN (SELECT id FROM matches"
                    " WHERE created_ms <= ?1 AND changed_ms <= ?1 LIMIT 500) RETURNING ending"),
};

static bool prepare(Database *database, Problem *problem)
{
    for (int i = 0; i < SQL_COUNT; i++) {
        if (sqlite3_prepare_v3(database->file.main, SQL[i], -1, SQLITE_PREPARE_PERSISTENT,
                               &database->statements[i], NULL) != SQLITE_OK)
            return FAIL(problem, "%s", sqlite3_errmsg(database->file.main));
    }
    return true;
}

Database *database_open(const char *path, int64_t lifetime_ms, Problem *problem)
{
    Database *database = g_new0(Database, 1);
    Problem cause;
    if (database_file_open(&database->file, path, &cause) && prepare(database, &cause)) {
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
    g_free(database);
}

static void bind_state(sqlite3_stmt *statement, const HostedMatch *match)
{
    uint8_t slots[SLOT_COUNT][SLOT_BYTES];
    for (int i = 0; i < SLOT_COUNT; i++) {
        slots[i][0] = (uint8_t)match->slots[i].last_act;
        slots[i][1] = (uint8_t)match->slots[i].presence;
        slots[i][2] = (uint8_t)match->slots[i].rematch;
        slots[i][3] = (uint8_t)match->slots[i].threat_ply;
    }
    uint8_t moves[API_POINTS] = {0};
    for (int i = 0; i < match->round.count; i++)
        moves[i] = (uint8_t)(match->round.moves[i].y * API_BOARD_SIZE + match->round.moves[i].x);

    sqlite3_bind_int64(statement, 1, g_get_real_time() / G_TIME_SPAN_MILLISECOND);
    sqlite3_bind_int64(statement, 2, match->revision);
    sqlite3_bind_int(statement, 3, match->number);
    sqlite3_bind_int(statement, 4, match->black_slot + 1);
    sqlite3_bind_int(statement, 5, (int)match->ending);
    sqlite3_bind_int(statement, 6, (int)match->winner);
    // NOLINTBEGIN(performance-no-int-to-ptr): SQLITE_TRANSIENT is such a cast
    sqlite3_bind_blob(statement, 7, slots, sizeof slots, SQLITE_TRANSIENT);
    sqlite3_bind_blob(statement, 8, moves, match->round.count, SQLITE_TRANSIENT);
    // NOLINTEND(performance-no-int-to-ptr)
}

static bool write_row(Database *database, sqlite3_stmt *statement, Problem *problem)
{
    bool written = sqlite3_step(statement) == SQLITE_DONE ||
                   FAIL(problem, "%s", sqlite3_errmsg(database->file.main));
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    return written && (sqlite3_changes(database->file.main) == 1 ||
                       FAIL(problem, "the match is no longer in the database"));
}

bool database_add(Database *database, HostedMatch *match, const Digest tickets[SLOT_COUNT],
                  Problem *problem)
{
    sqlite3_stmt *statement = database->statements[SQL_ADD];
    bind_state(statement, match);
    sqlite3_bind_text(statement, 9, match->name, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 10, match->opponent, -1, SQLITE_STATIC);
    sqlite3_bind_int(statement, 11, API_BOARD_SIZE);
    sqlite3_bind_blob(statement, 12, &tickets[0], sizeof tickets[0], SQLITE_STATIC);
    if (!match->opponent[0])
        sqlite3_bind_blob(statement, 13, &tickets[1], sizeof tickets[1], SQLITE_STATIC);
    if (!write_row(database, statement, problem))
        return false;
    match->id = sqlite3_last_insert_rowid(database->file.main);
    return true;
}

bool database_save(Database *database, const HostedMatch *match, Problem *problem)
{
    sqlite3_stmt *statement = database->statements[SQL_SAVE];
    bind_state(statement, match);
    sqlite3_bind_int64(statement, 9, match->id);
    return write_row(database, statement, problem);
}

static const char *column_text(sqlite3_stmt *row, int column)
{
    const unsigned char *text = sqlite3_column_text(row, column);
    return text ? (const char *)text : "";
}

/* Through the rules, so that a damaged row cannot make an impossible game. */
static bool read_moves(sqlite3_stmt *row, Game *round)
{
    const uint8_t *moves = sqlite3_column_blob(row, COLUMN_MOVES);
    int count = sqlite3_column_bytes(row, COLUMN_MOVES);
    game_init(round, API_BOARD_SIZE);
    for (int i = 0; i < count; i++) {
        Point point = {moves[i] % API_BOARD_SIZE, moves[i] / API_BOARD_SIZE};
        if (game_play(round, point) != MOVE_OK)
            return false;
    }
    return true;
}

static bool read_slots(sqlite3_stmt *row, HostedMatch *match)
{
    const uint8_t *bytes = sqlite3_column_blob(row, COLUMN_SLOTS);
    if (sqlite3_column_bytes(row, COLUMN_SLOTS) != SLOT_COUNT * SLOT_BYTES)
        return false;
    for (int i = 0; i < SLOT_COUNT; i++, bytes += SLOT_BYTES) {
        if (bytes[0] >= ACT_COUNT || bytes[1] >= PRESENCE_COUNT || bytes[2] >= REMATCH_COUNT ||
            bytes[3] > match->round.count)
            return false;
        match->slots[i] =
            (Slot){(ActResult)bytes[0], (Presence)bytes[1], (Rematch)bytes[2], bytes[3]};
    }
    return true;
}

static bool read_ending(sqlite3_stmt *row, HostedMatch *match)
{
    int ending = sqlite3_column_int(row, COLUMN_ENDING);
    int winner = sqlite3_column_int(row, COLUMN_WINNER);
    Result result = match->round.result;
    match->ending = (MatchEnd)ending;
    match->winner = (Stone)winner;
    if (ending == MATCH_END_LEAVE || ending == MATCH_END_FORFEIT)
        return result == RESULT_PLAYING && (winner == STONE_BLACK || winner == STONE_WHITE);
    if (match->winner != result_winner(result))
        return false;
    if (result == RESULT_PLAYING)
        return ending == MATCH_END_NONE;
    return ending == (result == RESULT_DRAW ? MATCH_END_BOARD_FULL : MATCH_END_FIVE);
}

static bool read_row(sqlite3_stmt *row, HostedMatch *match)
{
    const char *name = column_text(row, COLUMN_NAME);
    int black_slot = sqlite3_column_int(row, COLUMN_BLACK_SLOT);
    match->id = sqlite3_column_int64(row, COLUMN_ID);
    text_copy(match->name, sizeof match->name, name);
    text_copy(match->opponent, sizeof match->opponent, column_text(row, COLUMN_OPPONENT));
    match->revision = sqlite3_column_int64(row, COLUMN_REVISION);
    match->number = sqlite3_column_int(row, COLUMN_NUMBER);
    match->black_slot = black_slot == 2;
    return (black_slot == 1 || black_slot == 2) && !name[strspn(name, "0123456789abcdef")] &&
           strcmp(column_text(row, COLUMN_RULE), RULE_NAME) == 0 &&
           sqlite3_column_int(row, COLUMN_SIZE) == API_BOARD_SIZE &&
           read_moves(row, &match->round) && read_slots(row, match) && read_ending(row, match);
}

static void bind_expiry(Database *database, sqlite3_stmt *statement)
{
    sqlite3_bind_int64(statement, 1,
                       g_get_real_time() / G_TIME_SPAN_MILLISECOND - database->lifetime_ms);
}

/* Leaves the statement on its row. */
static Lookup look_up(Database *database, sqlite3_stmt *statement, HostedMatch *match,
                      Problem *problem)
{
    bind_expiry(database, statement);
    int status = sqlite3_step(statement);
    if (status == SQLITE_DONE)
        return LOOKUP_MISSING;
    if (status == SQLITE_ROW && read_row(statement, match))
        return LOOKUP_FOUND;
    problem_set(problem, "%s",
                status == SQLITE_ROW ? "the stored match is damaged"
                                     : sqlite3_errmsg(database->file.main));
    return LOOKUP_FAILED;
}

Lookup database_find(Database *database, const Digest *ticket, HostedMatch *match, int *slot,
                     Problem *problem)
{
    sqlite3_stmt *statement = database->statements[SQL_FIND];
    sqlite3_bind_blob(statement, 2, ticket, sizeof *ticket, SQLITE_STATIC);
    Lookup lookup = look_up(database, statement, match, problem);
    if (lookup == LOOKUP_FOUND)
        *slot = sqlite3_column_int(statement, COLUMN_IS_SECOND_TICKET);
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
        if (read_row(statement, &match))
            visit(context, &match);
    }
    if (status != SQLITE_DONE)
        problem_set(problem, "cannot read the database '%s': %s",
                    sqlite3_db_filename(database->file.main, "main"),
                    sqlite3_errmsg(database->file.main));
    sqlite3_reset(statement);
    return status == SQLITE_DONE ? count : -1;
}

int database_expire(Database *database)
{
    sqlite3_stmt *statement = database->statements[SQL_EXPIRE];
    bind_expiry(database, statement);
    int open = 0;
    int status;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW)
        open += sqlite3_column_int(statement, 0) == MATCH_END_NONE;
    sqlite3_reset(statement);
    return status == SQLITE_DONE ? open : 0;
}

void database_sync(Database *database)
{
    sqlite3_wal_checkpoint_v2(database->file.main, NULL, SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
}
