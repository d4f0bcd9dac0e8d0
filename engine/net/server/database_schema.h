/* The database's tables, and the way to them from each earlier version. */
#ifndef ENGINE_NET_SERVER_DATABASE_SCHEMA_H
#define ENGINE_NET_SERVER_DATABASE_SCHEMA_H

#include <sqlite3.h>
#include <stdbool.h>

#define SCHEMA_APPLICATION_ID 0x4669764c /* "FivL" */
#define SCHEMA_VERSION 2

/* Brings a database of that version up to date, all at once. Version 0 is an empty one. After a
 * failure the connection has the cause, and closing it undoes what was begun. */
bool schema_upgrade(sqlite3 *connection, int version);

#endif
