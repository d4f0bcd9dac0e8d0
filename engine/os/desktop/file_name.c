#include "engine/os/desktop/file_name.h"

#include <string.h>

GStrv file_filter_patterns(const FileFilter *filter)
{
    g_autofree char *list = g_strconcat("*", filter->extensions, NULL);
    g_autoptr(GString) patterns = g_string_new(list);
    g_string_replace(patterns, " ", " *", 0);
    return g_strsplit(patterns->str, " ", -1);
}

/* A dot alone does not tell: "Ann vs. Bob" has no extension. */
static bool fits_a_filter(const FileDialog *dialog, const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    for (int i = 0; i < dialog->filter_count; i++) {
        const char *list = dialog->filters[i].extensions;
        g_auto(GStrv) extensions = g_strsplit(list ? list : "", " ", -1);
        for (char **extension = extensions; *extension; extension++)
            if (g_str_has_suffix(lower, *extension))
                return true;
    }
    return false;
}

FileDialogAnswer file_name_complete(const FileDialog *dialog, int filter, char **path)
{
    if (!dialog->saving || filter < 0 || filter >= dialog->filter_count ||
        !dialog->filters[filter].extensions || fits_a_filter(dialog, *path))
        return FILE_DIALOG_CHOSEN;
    const char *extensions = dialog->filters[filter].extensions;
    g_autofree char *typed = *path;
    *path = g_strdup_printf("%s%.*s", typed, (int)strcspn(extensions, " "), extensions);
    return g_file_test(*path, G_FILE_TEST_EXISTS) ? FILE_DIALOG_UNCONFIRMED : FILE_DIALOG_CHOSEN;
}
