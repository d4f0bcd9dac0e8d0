/* Opening the database file: its identity, its version and its lock. */
#ifndef ENGINE_NET_SERVER_DATABASE_FILE_H
#define ENGINE_NET_SERVER_DATABASE_FILE_H

#include "engine/os/file.h"

#include <sqlite3.h>

typedef struct {
    /* The only one. SQLite up to 3.51.2 can lose commits if a second checkpoints meanwhile. */
    sqlite3 *main;
    FileLock *lock;
    char *log_path; /* NULL if it is in memory */
} DatabaseFile;

/* With no path it is in memory. Close it whatever the result. A file that is refused is left as it
 * was. The Problem gives the cause alone. */
bool database_file_open(DatabaseFile *file, const char *path, Problem *problem);
/* Any thread, while the connection is in use. */
void database_file_flush_log(const DatabaseFile *file);
void database_file_close(DatabaseFile *file);

#endif
