#include "engine/os/desktop/file_name.h"

#include <string.h>

GStrv file_filter_patterns(const FileFilter *filter)
{
    g_autofree char *list = g_strconcat("*", filter->extensions, NULL);
    g_autoptr(GString) patterns = g_string_new(list);
    g_string_replace(patterns, " ", " *", 0);
    return g_strsplit(patterns->str, " ", -1);
}

char *file_name_complete(const FileDialog *dialog, int filter, char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    if (!dialog->saving || filter < 0 || filter >= dialog->filter_count ||
        !dialog->filters[filter].extensions || strchr(name, '.'))
        return path;
    const char *extensions = dialog->filters[filter].extensions;
    g_autofree char *longer =
        g_strdup_printf("%s%.*s", path, (int)strcspn(extensions, " "), extensions);
    /* The dialog has not asked whether to replace that one. */
    if (g_file_test(longer, G_FILE_TEST_EXISTS))
        return path;
    g_free(path);
    return g_steal_pointer(&longer);
}
