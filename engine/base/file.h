/* Being replaced by engine/os/file.h and GLib. */
#ifndef ENGINE_BASE_FILE_H
#define ENGINE_BASE_FILE_H

#include "engine/base/buffer.h"
#include "engine/base/path.h"
#include "engine/os/file.h"

typedef struct {
    char **names; /* sorted, without "." and ".." */
    size_t count;
} FolderList;

bool file_exists(const char *path);
bool folder_exists(const char *path);
FileStatus file_read(const char *path, size_t limit, Buffer *content, Problem *problem);
FileStatus folder_list(const char *path, FolderList *list, Problem *problem);
void folder_list_free(FolderList *list);
bool folder_make_temporary(Path *path, Problem *problem);

#endif
