#include "engine/net/server/database_file.h"

#include "engine/net/server/database_schema.h"

/* Only another program can hold the database, and every match waits while it does. */
enum { BUSY_TIMEOUT_MS = 20 };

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

/* An empty file has version 0. */
static bool read_version(sqlite3 *connection, int *version, Problem *problem)
{
    int id = 0;
    int tables = 0;
    if (!read_number(connection, "PRAGMA application_id", &id, problem) ||
        !read_number(connection, "PRAGMA user_version", version, problem) ||
        !read_number(connection, "SELECT count(*) FROM sqlite_master", &tables, problem))
        return false;
    if (id == 0 && *version == 0 && tables == 0)
        return true;
    if (id != SCHEMA_APPLICATION_ID)
        return FAIL(problem, "it is another program's database");
    return (*version >= 1 && *version <= SCHEMA_VERSION) ||
           FAIL(problem, "its schema has version %d, and this Fiveline reads versions 1 to %d",
                *version, SCHEMA_VERSION);
}

static bool upgrade(sqlite3 *connection, int version, Problem *problem)
{
    return schema_upgrade(connection, version) || fail_with_cause(connection, problem);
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
        return connect_to(":memory:", &file->main, problem) && upgrade(file->main, 0, problem);
    if (!*path)
        return FAIL(problem, "it has no name");
    /* So that ":memory:" and "file:..." are names of files like any other. */
    g_autofree char *name =
        g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(".", path, NULL);
    int version = 0;
    if (!connect_to(name, &file->main, problem))
        return false;
    file->log_path = g_strconcat(sqlite3_db_filename(file->main, "main"), "-wal", NULL);
    return read_version(file->main, &version, problem) && lock_out_other_servers(file, problem) &&
           upgrade(file->main, version, problem) && execute(file->main, SETTINGS, problem);
}

/* SQLite keeps no lock on the log, so closing it here releases none. A failure shows at the next
 * checkpoint, which flushes it again. */
void database_file_flush_log(const DatabaseFile *file)
{
    if (file->log_path)
        file_flush(file->log_path);
}

void database_file_close(DatabaseFile *file)
{
    g_free(file->log_path);
    sqlite3_close(file->main);
    if (file->lock)
        file_unlock(file->lock);
}
