#include "engine/net/online_file.h"
#include "engine/os/file.h"

static int newest_first(const void *a, const void *b)
{
    const SavedOnline *first = a;
    const SavedOnline *second = b;
    if (first->time != second->time)
        return first->time > second->time ? -1 : 1;
    return first->set_aside - second->set_aside;
}

GArray *saved_online_list(const char *folder)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(SavedOnline));
    g_auto(GStrv) keys = NULL;
    folder_names(folder, &keys, NULL);
    for (char **key = keys; *key; key++) {
        OnlineFile file;
        if (online_file_load(folder, *key, &file))
            g_array_append_val(list, file.about);
    }
    g_array_sort(list, newest_first);
    return list;
}

bool saved_online_forget(const char *folder, const char *key, Problem *problem)
{
    g_assert(strlen(key) == SAVED_ONLINE_KEY_SIZE - 1);
    g_autofree char *path = online_file_path(folder, key, NULL);
    return folder_remove_tree(path, problem);
}
