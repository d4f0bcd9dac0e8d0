#include "engine/os/paths.h"

#include "engine/os/layout.h"
#include "engine/os/system.h"

#include <string.h>

static char *path_in_installation(KnownFolder folder, const char *name)
{
    g_autofree char *executable = path_of_executable();
    Layout layout = {FIVELINE_BINDIR, FIVELINE_LIBDIR};
    g_autofree char *prefix = layout_find_prefix(executable, &layout);
    if (folder == FOLDER_PREFIX)
        return g_build_filename(prefix, name, NULL);
    return g_build_filename(prefix, folder == FOLDER_SHARE ? "share" : layout.libraries, "fiveline",
                            name, NULL);
}

char *path_in(KnownFolder folder, const char *name)
{
    if (folder >= FOLDER_PREFIX)
        return path_in_installation(folder, name);
    g_autofree char *base = system_user_folder(folder);
    return g_build_filename(base, name, NULL);
}

bool path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && dot != path && !G_IS_DIR_SEPARATOR(dot[-1]) &&
           g_ascii_strcasecmp(dot, extension) == 0;
}
