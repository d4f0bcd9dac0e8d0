#include "engine/os/paths.h"

#include "engine/base/path.h"

#include <glib.h>

char *path_in(KnownFolder folder, const char *name)
{
    static Path (*const FIND[])(void) = {path_config_folder,  path_state_folder,
                                         path_data_folder,    path_prefix,
                                         path_private_folder, path_share_folder};
    return g_build_filename(FIND[folder]().text, name, NULL);
}

char *path_of_executable(void)
{
    return g_strdup(path_executable().text);
}

char *path_resolve(const char *path)
{
    Path real = path_real(path);
    return real.text[0] ? g_strdup(real.text) : NULL;
}
