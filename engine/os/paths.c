#include "engine/os/paths.h"

#include "engine/os/system.h"

#include <string.h>

/* The folder above the executable's, which is in bin/ or in lib/fiveline/. */
static char *find_prefix(void)
{
    g_autofree char *executable = path_of_executable();
    g_autofree char *folder = g_path_get_dirname(executable);
    g_autofree char *above = g_path_get_dirname(folder);
    bool is_private =
        g_str_has_suffix(folder, G_DIR_SEPARATOR_S "lib" G_DIR_SEPARATOR_S "fiveline");
    return is_private ? g_path_get_dirname(above) : g_steal_pointer(&above);
}

char *path_in(KnownFolder folder, const char *name)
{
    g_autofree char *base = folder < FOLDER_PREFIX ? system_user_folder(folder) : find_prefix();
    if (folder == FOLDER_PRIVATE || folder == FOLDER_SHARE)
        return g_build_filename(base, folder == FOLDER_SHARE ? "share" : "lib", "fiveline", name,
                                NULL);
    return g_build_filename(base, name, NULL);
}

bool path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && dot != path && !G_IS_DIR_SEPARATOR(dot[-1]) &&
           g_ascii_strcasecmp(dot, extension) == 0;
}
