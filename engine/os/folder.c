#include "engine/base/i18n.h"
#include "engine/os/file.h"
#include "engine/os/system.h"

#include <errno.h>
#include <string.h>

bool folder_make(const char *path, Problem *problem)
{
    int error = g_mkdir_with_parents(path, 0777) == 0 ? ENOTDIR : errno;
    /* GLib is content with anything of that name. */
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return true;
    return FAIL(problem, _("cannot make the folder %s: %s"), path, g_strerror(error));
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

FileStatus folder_names(const char *path, GStrv *names, Problem *problem)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) listing = g_dir_open(path, 0, &error);
    GPtrArray *found = g_ptr_array_new();
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        g_ptr_array_add(found, g_strdup(name));
    g_ptr_array_sort(found, compare_names);
    g_ptr_array_add(found, NULL);
    *names = (GStrv)g_ptr_array_free(found, FALSE);
    if (!error)
        return FILE_OK;
    /* GLib's sentence ends with the system's reason. */
    const char *cause = g_strrstr(error->message, ": ");
    problem_set(problem, _("cannot list %s: %s"), path, cause ? cause + 2 : error->message);
    return error->code == G_FILE_ERROR_NOENT || error->code == G_FILE_ERROR_NOTDIR ? FILE_MISSING
                                                                                   : FILE_FAILED;
}

bool folder_remove_tree(const char *path, Problem *problem)
{
    if (system_is_link(path) || !g_file_test(path, G_FILE_TEST_IS_DIR))
        return file_remove(path, problem);
    g_auto(GStrv) names = NULL;
    bool removed = folder_names(path, &names, problem) == FILE_OK;
    for (char **name = names; removed && *name; name++) {
        g_autofree char *inner = g_build_filename(path, *name, NULL);
        removed = folder_remove_tree(inner, problem);
    }
    return removed && file_remove(path, problem);
}
