#include "engine/os/layout.h"

#include <glib.h>
#include <string.h>

/* What comes before `ending` in `folder`, or NULL if it does not end so. */
static char *folder_before(const char *folder, const char *ending)
{
    g_autofree char *suffix = g_strdelimit(g_strconcat("/", ending, NULL), "/", G_DIR_SEPARATOR);
    if (!g_str_has_suffix(folder, suffix))
        return NULL;
    /* With the separator, which a root needs and dirname takes off any other folder. */
    g_autofree char *before = g_strndup(folder, strlen(folder) - strlen(suffix) + 1);
    return g_path_get_dirname(before);
}

static char *prefix_in(const char *folder, Layout layout)
{
    g_autofree char *ours = g_strconcat(layout.libraries, "/fiveline", NULL);
    g_autofree char *prefix = folder_before(folder, ours);
    if (!prefix)
        prefix = folder_before(folder, layout.programs);
    if (!prefix)
        return NULL;
    g_autofree char *expected = g_build_filename(prefix, ours, NULL);
    return g_file_test(expected, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&prefix) : NULL;
}

char *layout_find_prefix(const char *executable, Layout *layout)
{
    g_autofree char *folder = g_path_get_dirname(executable);
    char *prefix = prefix_in(folder, *layout);
    if (prefix)
        return prefix;
    *layout = (Layout){"bin", "lib"};
    prefix = prefix_in(folder, *layout);
    if (prefix)
        return prefix;
    /* The entry for Gomocup has its program at the top. The tests lie beside bin/. */
    g_autofree char *below = g_build_filename(folder, "lib", "fiveline", NULL);
    return g_file_test(below, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&folder)
                                                  : g_path_get_dirname(folder);
}
