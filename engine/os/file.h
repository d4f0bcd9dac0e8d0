/* What GLib's file functions lack: limits, our messages, locks, and saving that a kill or a full
 * disk cannot spoil. Every Problem names the path and the cause, and may be NULL. */
#ifndef ENGINE_OS_FILE_H
#define ENGINE_OS_FILE_H

#include "engine/base/charset.h"
#include "engine/base/problem.h"

#include <glib.h>
#include <stdint.h>
#include <stdio.h>

typedef enum { FILE_OK, FILE_MISSING, FILE_TOO_BIG, FILE_EXISTS, FILE_FAILED } FileStatus;

typedef struct {
    bool is_folder;
    bool is_regular;
    uint64_t size;
    int64_t modified_ns; /* since 1970 */
} FileInfo;

typedef struct FileLock FileLock;

/* `mode` is "rb", "wb" or "ab". Child processes do not inherit the file. */
FILE *file_open(const char *path, const char *mode, Problem *problem);
/* Follows links. False if there is nothing there. */
bool file_info(const char *path, FileInfo *info);

/* Reads a file of at most `limit` bytes. The result is NULL on anything but FILE_OK. */
FileStatus file_load(const char *path, size_t limit, GString **content, Problem *problem);
/* The same, through charset_decode. `encoding` may be NULL. */
FileStatus file_load_text(const char *path, size_t limit, char **text, Encoding *encoding,
                          Problem *problem);
/* Replaces the file all at once or not at all, keeping its permissions and any link to it. A
 * read-only file is refused. The folder must exist; temporary files that killed writers left in it
 * are removed. */
bool file_write(const char *path, const void *bytes, size_t size, Problem *problem);
/* Writes a new file; FILE_EXISTS leaves the one that is there alone. */
FileStatus file_create(const char *path, const void *bytes, size_t size, Problem *problem);
/* Replaces `to`. */
bool file_rename(const char *from, const char *to, Problem *problem);
/* Waits until what anybody has written to it is on the disk. A missing file is created. */
bool file_flush(const char *path);
/* A file, link or empty folder. One that is already missing counts as removed. */
bool file_remove(const char *path, Problem *problem);

/* With its parents. One that exists is fine. */
bool folder_make(const char *path, Problem *problem);
/* The names in it, sorted, for g_strfreev. Never NULL: on anything but FILE_OK there are none. */
FileStatus folder_names(const char *path, GStrv *names, Problem *problem);
/* With all that it holds. Links are removed, not followed. */
bool folder_remove_tree(const char *path, Problem *problem);

/* Holds the lock until it is released or the process ends, however it ends. FILE_EXISTS: another
 * holder has it. `lock` may be NULL, to hold it for the life of the process. */
FileStatus file_lock(const char *path, FileLock **lock, Problem *problem);
void file_unlock(FileLock *lock);

#endif
