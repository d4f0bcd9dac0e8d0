#include "engine/os/paths.h"

#include "engine/os/layout.h"
#include "engine/os/system.h"

#include <glib.h>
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
    static const char *const XDG[][2] = {
        [FOLDER_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
        [FOLDER_STATE] = {"XDG_STATE_HOME", ".local/state"},
        [FOLDER_DATA] = {"XDG_DATA_HOME", ".local/share"},
    };
    if (folder >= FOLDER_PREFIX)
        return path_in_installation(folder, name);
    g_autofree char *base = system_user_folder(XDG[folder][0], XDG[folder][1]);
    return g_build_filename(base, name, NULL);
}

bool path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && dot != path && !G_IS_DIR_SEPARATOR(dot[-1]) &&
           g_ascii_strcasecmp(dot, extension) == 0;
}
