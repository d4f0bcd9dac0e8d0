#include "engine/host/catalog/libraries.h"

#include "engine/base/i18n.h"
#include "engine/os/file.h"
#include "engine/os/paths.h"

#include <string.h>

#define LIST_NAME ".installed"
#define LIST_GROUP "package"

enum { LIST_VERSION = 1, LIST_BYTES_MAX = 1 << 17 };

const char *library_system(const char *path)
{
    if (path_has_extension(path, ".so"))
        return "Linux";
    return path_has_extension(path, ".dll") ? "Windows" : NULL;
}

bool library_is_foreign(const char *path)
{
    return library_system(path) && !path_has_extension(path, PATH_LIBRARY_SUFFIX);
}

void library_refuse_foreign(const char *name, const char *system, Problem *reason)
{
    g_autofree char *own = g_strconcat("plugin", PATH_LIBRARY_SUFFIX, NULL);
    /* Translators: a file, and two of "Linux" and "Windows". */
    problem_set(reason, _("%s cannot be used: it is built for %s, and this is %s"), name, system,
                library_system(own));
}

GStrv library_list_read(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, LIST_NAME, NULL);
    g_autoptr(GString) text = NULL;
    g_autoptr(GKeyFile) list = g_key_file_new();
    if (file_load(path, LIST_BYTES_MAX, &text, NULL) != FILE_OK ||
        !g_key_file_load_from_data(list, text->str, text->len, G_KEY_FILE_NONE, NULL))
        return NULL;
    GStrv names = g_key_file_get_string_list(list, LIST_GROUP, "plugins", NULL, NULL);
    return names ? names : g_new0(char *, 1);
}

bool library_list_write(const char *folder, const GPtrArray *names, Problem *problem)
{
    g_autofree char *path = g_build_filename(folder, LIST_NAME, NULL);
    g_autoptr(GKeyFile) list = g_key_file_new();
    g_key_file_set_integer(list, LIST_GROUP, "version", LIST_VERSION);
    if (names->len > 0)
        g_key_file_set_string_list(list, LIST_GROUP, "plugins", (const char *const *)names->pdata,
                                   names->len);
    g_autofree char *text = g_key_file_to_data(list, NULL, NULL);
    return file_write(path, text, strlen(text), problem);
}
