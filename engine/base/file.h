/* Files and folders, named in UTF-8. Every Problem names the path and the cause, and may be NULL.
 */
#ifndef ENGINE_BASE_FILE_H
#define ENGINE_BASE_FILE_H

#include "engine/base/buffer.h"
#include "engine/base/path.h"

#include <stdint.h>
#include <stdio.h>

typedef enum { FILE_OK, FILE_MISSING, FILE_TOO_BIG, FILE_EXISTS, FILE_FAILED } FileStatus;

typedef struct {
    bool is_folder;
    bool is_regular;
    uint64_t size;
    int64_t modified_ns; /* since 1970 */
} FileInfo;

typedef struct {
    char **names; /* sorted, without "." and ".." */
    size_t count;
} FolderList;

typedef struct FileLock FileLock;

/* `mode` is "rb", "wb" or "ab". Child processes do not inherit the file. */
FILE *file_open(const char *path, const char *mode, Problem *problem);
/* Follows links. False if there is nothing there. */
bool file_info(const char *path, FileInfo *info);
bool file_exists(const char *path);
bool folder_exists(const char *path);

/* Reads at most `limit` bytes. On FILE_OK `content->data` is not NULL and the caller frees the
 * buffer; on anything else it is empty and `problem` is set. */
FileStatus file_read(const char *path, size_t limit, Buffer *content, Problem *problem);
/* Replaces the file all at once or not at all, keeping its permissions and any link to it. A
 * read-only file is refused. The folder must exist. */
bool file_write(const char *path, const void *bytes, size_t size, Problem *problem);
/* Writes a new file; FILE_EXISTS leaves the one that is there alone. */
FileStatus file_create(const char *path, const void *bytes, size_t size, Problem *problem);
/* These two replace `to`. */
bool file_rename(const char *from, const char *to, Problem *problem);
bool file_copy(const char *from, const char *to, Problem *problem);
/* A file, link or empty folder. One that is already missing counts as removed. */
bool file_remove(const char *path, Problem *problem);

/* With its parents. One that exists is fine. */
bool folder_make(const char *path, Problem *problem);
/* On anything but FILE_OK the list is empty. */
FileStatus folder_list(const char *path, FolderList *list, Problem *problem);
void folder_list_free(FolderList *list);
/* A new private folder among the system's temporary files. */
bool folder_make_temporary(Path *path, Problem *problem);
/* With all that it holds. Links are removed, not followed. */
bool folder_remove_tree(const char *path, Problem *problem);

/* Holds the lock until it is released or the process ends, however it ends. FILE_EXISTS: another
 * holder has it. `lock` may be NULL, to hold it for the life of the process. */
FileStatus file_lock(const char *path, FileLock **lock, Problem *problem);
void file_unlock(FileLock *lock);

#endif
