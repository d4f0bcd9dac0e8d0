#include "engine/base/path.h"

#include "engine/os/system.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

enum { LINK_DEPTH_MAX = 40 };

const char PATH_LIBRARY_SUFFIX[] = ".so";
const char PATH_PROGRAM_SUFFIX[] = "";
const char SYSTEM_SEPARATOR = '/';

size_t system_root_length(const char *path)
{
    return path[0] == '/';
}

Path path_real(const char *path)
{
    char *real = realpath(path, NULL);
    Path result = path_from(real ? real : "");
    free(real);
    return result;
}

Path path_environment(const char *name)
{
    const char *value = getenv(name);
    return path_from(value ? value : "");
}

void path_set_environment(const char *name, const char *value)
{
    if (value)
        setenv(name, value, 1);
    else
        unsetenv(name);
}

static Path home_folder(void)
{
    Path home = path_environment("HOME");
    if (path_is_absolute(home.text))
        return home;
    struct passwd entry;
    struct passwd *found = NULL;
    char strings[PATH_TEXT_MAX];
    getpwuid_r(getuid(), &entry, strings, sizeof strings, &found);
    return path_from(found ? found->pw_dir : "");
}

/* The XDG specification has a relative value ignored. */
static Path user_folder(const char *variable, const char *under_home)
{
    Path base = path_environment(variable);
    if (!path_is_absolute(base.text))
        base = path_join(home_folder().text, under_home);
    return path_join(base.text, "fiveline");
}

Path path_config_folder(void)
{
    return user_folder("XDG_CONFIG_HOME", ".config");
}

Path path_state_folder(void)
{
    return user_folder("XDG_STATE_HOME", ".local/state");
}

Path path_data_folder(void)
{
    return user_folder("XDG_DATA_HOME", ".local/share");
}

Path system_temporary_folder(void)
{
    Path folder = path_environment("TMPDIR");
    return path_is_absolute(folder.text) ? folder : path_from("/tmp");
}

static Path read_link(const char *path)
{
    Path target;
    ssize_t length = readlink(path, target.text, sizeof target.text);
    target.text[length > 0 && length < PATH_TEXT_MAX ? length : 0] = '\0';
    return target;
}

Path path_executable(void)
{
    return read_link("/proc/self/exe");
}

bool system_is_link(const char *path)
{
    return read_link(path).text[0] != '\0';
}

Path system_follow_links(const char *path)
{
    Path at = path_from(path);
    for (int depth = 0; depth < LINK_DEPTH_MAX; depth++) {
        Path next = read_link(at.text);
        if (!next.text[0])
            return at;
        at = path_is_absolute(next.text) ? next : path_join(path_dirname(at.text).text, next.text);
    }
    return path_from("");
}
