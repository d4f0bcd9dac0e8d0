#include "engine/base/entropy.h"
#include "engine/base/file.h"
#include "engine/os/system.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

bool folder_exists(const char *path)
{
    FileInfo info;
    return file_info(path, &info) && info.is_folder;
}

bool folder_make(const char *path, Problem *problem)
{
    Path partial = path_from(path);
    size_t length = strlen(partial.text);
    for (size_t end = system_root_length(partial.text) + 1; end < length; end++) {
        if (!path_is_separator(path[end]))
            continue;
        /* A parent that cannot be made matters only if the folder is then out of reach. */
        partial.text[end] = '\0';
        if (!folder_exists(partial.text) && !system_make_folder(partial.text, false) &&
            (errno == EACCES || errno == EROFS || errno == ENOSPC)) {
            file_failure("make the folder", partial.text, problem);
            return folder_exists(path);
        }
        partial.text[end] = path[end];
    }
    if (system_make_folder(path, false))
        return true;
    int error = errno;
    if (folder_exists(path))
        return true;
    errno = error;
    file_failure("make the folder", path, problem);
    return false;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* One block holds the pointers and then the names. */
static bool index_names(const Buffer *names, FolderList *list)
{
    size_t count = 0;
    for (size_t i = 0; i < names->size; i++)
        count += names->data[i] == '\0';
    errno = ENOMEM;
    list->names = names->failed ? NULL : malloc(count * sizeof(char *) + names->size + 1);
    if (!list->names)
        return false;
    char *name = memcpy(list->names + count, buffer_text(names), names->size);
    for (size_t i = 0; i < count; i++, name += strlen(name) + 1)
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            list->names[list->count++] = name;
    qsort(list->names, list->count, sizeof(char *), compare_names);
    return true;
}

FileStatus folder_list(const char *path, FolderList *list, Problem *problem)
{
    *list = (FolderList){0};
    Buffer names = {0};
    FileStatus status = system_list(path, &names) && index_names(&names, list)
                            ? FILE_OK
                            : file_failure("list", path, problem);
    buffer_free(&names);
    return status;
}

void folder_list_free(FolderList *list)
{
    free(list->names);
    *list = (FolderList){0};
}

bool folder_make_temporary(Path *path, Problem *problem)
{
    Path name = path_format("fiveline-%016" PRIx64, entropy_seed());
    *path = path_join(system_temporary_folder().text, name.text);
    if (system_make_folder(path->text, true))
        return true;
    file_failure("make the folder", path->text, problem);
    return false;
}

bool folder_remove_tree(const char *path, Problem *problem)
{
    if (system_is_link(path) || !folder_exists(path))
        return file_remove(path, problem);
    FolderList list;
    bool removed = folder_list(path, &list, problem) == FILE_OK;
    for (size_t i = 0; removed && i < list.count; i++)
        removed = folder_remove_tree(path_join(path, list.names[i]).text, problem);
    folder_list_free(&list);
    return removed && file_remove(path, problem);
}
