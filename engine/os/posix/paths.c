#include "engine/os/paths.h"

#include "engine/os/system.h"

#include <errno.h>
#include <glib.h>
#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

enum { LINK_DEPTH_MAX = 40 };

const char PATH_LIBRARY_SUFFIX[] = ".so";
const char PATH_PROGRAM_SUFFIX[] = "";

/* The XDG specification has a relative value ignored, which g_get_user_config_dir does not do. */
static const char *absolute_variable(const char *name)
{
    const char *value = g_getenv(name);
    return value && g_path_is_absolute(value) ? value : NULL;
}

char *system_user_folder(const char *variable, const char *under_home)
{
    const char *base = absolute_variable(variable);
    if (base)
        return g_build_filename(base, "fiveline", NULL);
    const char *home = absolute_variable("HOME");
    struct passwd entry, *user = NULL;
    char strings[PATH_MAX];
    if (!home) {
        getpwuid_r(getuid(), &entry, strings, sizeof strings, &user);
        home = user ? user->pw_dir : "/nonexistent";
    }
    return g_build_filename(home, under_home, "fiveline", NULL);
}

char *system_narrow_path(const char *path)
{
    return g_strdup(path);
}

char *path_resolve(const char *path)
{
    char real[PATH_MAX];
    return g_strdup(realpath(path, real));
}

char *path_of_executable(void)
{
    char *path = g_file_read_link("/proc/self/exe", NULL);
    return path ? path : g_strdup("/proc/self/exe");
}

bool system_is_link(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

char *system_follow_links(const char *path)
{
    g_autofree char *at = g_strdup(path);
    for (int depth = 0; depth < LINK_DEPTH_MAX; depth++) {
        g_autofree char *next = g_file_read_link(at, NULL);
        if (!next)
            return g_steal_pointer(&at);
        g_autofree char *folder = g_path_get_dirname(at);
        g_free(at);
        at = g_path_is_absolute(next) ? g_strdup(next) : g_build_filename(folder, next, NULL);
    }
    errno = ELOOP;
    return NULL;
}
