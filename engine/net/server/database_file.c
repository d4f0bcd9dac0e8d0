#include "engine/net/server/database_file.h"

#define APPLICATION_ID 0x4669764c /* "FivL" */
#define SCHEMA_VERSION 1
#define QUOTED(text) #text
#define DIGITS(number) QUOTED(number)

/* Only another program can hold the database, and every match waits while it does. */
enum { BUSY_TIMEOUT_MS = 20 };

/* A move rewrites one row and no index. Rows are small, so small pages keep that write short.
 * `moves` has a byte for each, y * size + x. `slots` has four for each slot: see Slot. */
// clang-format off
static const char SCHEMA[] =
    "PRAGMA page_size = 2048;"
    "BEGIN IMMEDIATE;"
    "CREATE TABLE matches ("
    " id INTEGER PRIMARY KEY AUTOINCREMENT,"
    " name TEXT NOT NULL,"
    " rule TEXT NOT NULL,"
    " size INTEGER NOT NULL,"
    " ticket_1_sha256 BLOB NOT NULL UNIQUE,"
    " ticket_2_sha256 BLOB UNIQUE,"
    " opponent TEXT NOT NULL,"
    " created_ms INTEGER NOT NULL,"
    " changed_ms INTEGER NOT NULL,"
    " revision INTEGER NOT NULL,"
    " number INTEGER NOT NULL,"
    " black_slot INTEGER NOT NULL,"
    " ending INTEGER NOT NULL,"
    " winner INTEGER NOT NULL,"
    " slots BLOB NOT NULL,"
    " moves BLOB NOT NULL);"
    "CREATE INDEX matches_by_age ON matches (created_ms);"
    "PRAGMA application_id = " DIGITS(APPLICATION_ID) ";"
    "PRAGMA user_version = " DIGITS(SCHEMA_VERSION) ";"
    "COMMIT;";
// clang-format on

/* The automatic checkpoint is a backstop: database_sync does that work once a second. */
static const char SETTINGS[] = "PRAGMA journal_mode = WAL;"
                               "PRAGMA synchronous = NORMAL;"
                               "PRAGMA wal_autocheckpoint = 20000;"
                               "PRAGMA cache_size = -8192;";

static bool fail_with_cause(sqlite3 *connection, Problem *problem)
{
    int error = sqlite3_system_errno(connection);
    if (sqlite3_errcode(connection) == SQLITE_CANTOPEN && error != 0)
        return FAIL(problem, "%s (%s)", sqlite3_errmsg(connection), g_strerror(error));
    return FAIL(problem, "%s", sqlite3_errmsg(connection));
}

static bool execute(sqlite3 *connection, const char *sql, Problem *problem)
{
    return sqlite3_exec(connection, sql, NULL, NULL, NULL) == SQLITE_OK ||
           fail_with_cause(connection, problem);
}

static bool read_number(sqlite3 *connection, const char *sql, int *number, Problem *problem)
{
    sqlite3_stmt *statement = NULL;
    bool read = (sqlite3_prepare_v2(connection, sql, -1, &statement, NULL) == SQLITE_OK &&
                 sqlite3_step(statement) == SQLITE_ROW) ||
                fail_with_cause(connection, problem);
    if (read)
        *number = sqlite3_column_int(statement, 0);
    sqlite3_finalize(statement);
    return read;
}

static bool connect_to(const char *name, sqlite3 **connection, Problem *problem)
{
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    if (sqlite3_open_v2(name, connection, flags, NULL) != SQLITE_OK)
        return fail_with_cause(*connection, problem);
    sqlite3_busy_timeout(*connection, BUSY_TIMEOUT_MS);
    return sqlite3_db_readonly(*connection, "main") == 0 || FAIL(problem, "it is read-only");
}

static bool check_identity(sqlite3 *connection, bool *empty, Problem *problem)
{
    int id = 0;
    int version = 0;
    int tables = 0;
    if (!read_number(connection, "PRAGMA application_id", &id, problem) ||
        !read_number(connection, "PRAGMA user_version", &version, problem) ||
        !read_number(connection, "SELECT count(*) FROM sqlite_master", &tables, problem))
        return false;
    *empty = id == 0 && version == 0 && tables == 0;
    if (*empty)
        return true;
    if (id != APPLICATION_ID)
        return FAIL(problem, "it is another program's database");
    if (version != SCHEMA_VERSION)
        return FAIL(problem, "its schema has version %d, and this Fiveline reads version %d",
                    version, SCHEMA_VERSION);
    return true;
}

/* A second server would neither wake our waits nor count our matches. */
static bool lock_out_other_servers(DatabaseFile *file, Problem *problem)
{
    g_autofree char *path = g_strconcat(sqlite3_db_filename(file->main, "main"), "-lock", NULL);
    FileStatus status = file_lock(path, &file->lock, problem);
    if (status == FILE_EXISTS)
        return FAIL(problem, "another server is using it; give this one its own with --db");
    return status == FILE_OK;
}

bool database_file_open(DatabaseFile *file, const char *path, Problem *problem)
{
    *file = (DatabaseFile){0};
    if (!path)
        return connect_to(":memory:", &file->main, problem) && execute(file->main, SCHEMA, problem);
    if (!*path)
        return FAIL(problem, "it has no name");
    /* So that ":memory:" and "file:..." are names of files like any other. */
    g_autofree char *name =
        g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(".", path, NULL);
    bool empty = false;
    return connect_to(name, &file->main, problem) && check_identity(file->main, &empty, problem) &&
           lock_out_other_servers(file, problem) &&
           (!empty || execute(file->main, SCHEMA, problem)) &&
           execute(file->main, SETTINGS, problem);
}

void database_file_close(DatabaseFile *file)
{
    sqlite3_close(file->main);
    if (file->lock)
        file_unlock(file->lock);
}
