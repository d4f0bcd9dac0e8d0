#include "engine/base/path.h"

#include "engine/base/text.h"

#include <string.h>

static size_t system_root_length(const char *path)
{
    const char *rest = g_path_skip_root(path);
    return rest ? (size_t)(rest - path) : 0;
}

static Path taken(char *text)
{
    Path path = path_from(text ? text : "");
    g_free(text);
    return path;
}

Path path_from(const char *text)
{
    return path_format("%s", text);
}

Path path_format(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= PATH_TEXT_MAX)
        path.text[0] = '\0';
    return path;
}

bool path_is_separator(char c)
{
    return G_IS_DIR_SEPARATOR(c);
}

bool path_is_absolute(const char *path)
{
    return system_root_length(path) > 0;
}

Path path_join(const char *folder, const char *name)
{
    size_t length = strlen(folder);
    if (length == 0)
        return path_from("");
    if (path_is_separator(folder[length - 1]))
        return path_format("%s%s", folder, name);
    return path_format("%s%c%s", folder, G_DIR_SEPARATOR, name);
}

/* Moves `end` back over separators, or over the rest, but not into the root. */
static size_t skip_back(const char *path, size_t end, bool separators)
{
    size_t root = system_root_length(path);
    while (end > root && path_is_separator(path[end - 1]) == separators)
        end--;
    return end;
}

Path path_dirname(const char *path)
{
    size_t length = strlen(path);
    if (length == 0 || length >= PATH_TEXT_MAX)
        return path_from("");
    size_t name = skip_back(path, skip_back(path, length, true), false);
    size_t end = skip_back(path, name, true);
    return end ? path_format("%.*s", (int)end, path) : path_from(".");
}

const char *path_basename(const char *path)
{
    return path + skip_back(path, strlen(path), false);
}

const char *path_extension(const char *path)
{
    const char *name = path_basename(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

Path path_config_folder(void)
{
    return taken(path_in(FOLDER_CONFIG, NULL));
}

Path path_state_folder(void)
{
    return taken(path_in(FOLDER_STATE, NULL));
}

Path path_data_folder(void)
{
    return taken(path_in(FOLDER_DATA, NULL));
}

Path path_executable(void)
{
    return taken(path_of_executable());
}

Path path_prefix(void)
{
    return taken(path_in(FOLDER_PREFIX, NULL));
}

Path path_private_folder(void)
{
    return taken(path_in(FOLDER_PRIVATE, NULL));
}

Path path_bundled_folder(void)
{
    return taken(path_in(FOLDER_PRIVATE, "bundled"));
}

Path path_share_folder(void)
{
    return taken(path_in(FOLDER_SHARE, NULL));
}

Path path_system_plugins_folder(void)
{
    return taken(path_in(FOLDER_PRIVATE, "plugins"));
}

Path path_system_themes_folder(void)
{
    return taken(path_in(FOLDER_SHARE, "themes"));
}

Path path_plugin_host(void)
{
    return path_join(path_private_folder().text,
                     path_format("fiveline-plugin-host%s", PATH_PROGRAM_SUFFIX).text);
}

Path path_real(const char *path)
{
    return taken(path_resolve(path));
}

Path path_environment(const char *name)
{
    return taken(g_strdup(g_getenv(name)));
}

void path_set_environment(const char *name, const char *value)
{
    if (value)
        g_setenv(name, value, TRUE);
    else
        g_unsetenv(name);
}
