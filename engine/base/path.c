#include "engine/base/path.h"

#include "engine/base/text.h"
#include "engine/os/system.h"

#include <string.h>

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
    return c == '/' || c == SYSTEM_SEPARATOR;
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
    return path_format("%s%c%s", folder, SYSTEM_SEPARATOR, name);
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

bool path_has_extension(const char *path, const char *extension)
{
    return text_equal_nocase(path_extension(path), extension);
}

static Path under_prefix(const char *top, const char *name)
{
    return path_join(path_join(path_prefix().text, top).text, name);
}

Path path_prefix(void)
{
    Path folder = path_dirname(path_executable().text);
    Path above = path_dirname(folder.text);
    bool is_private = strcmp(path_basename(folder.text), "fiveline") == 0 &&
                      strcmp(path_basename(above.text), "lib") == 0;
    return is_private ? path_dirname(above.text) : above;
}

Path path_private_folder(void)
{
    return under_prefix("lib", "fiveline");
}

Path path_bundled_folder(void)
{
    return path_join(path_private_folder().text, "bundled");
}

Path path_plugin_host(void)
{
    Path name = path_format("fiveline-plugin-host%s", PATH_PROGRAM_SUFFIX);
    return path_join(path_private_folder().text, name.text);
}

Path path_share_folder(void)
{
    return under_prefix("share", "fiveline");
}

Path path_system_plugins_folder(void)
{
    return path_join(path_private_folder().text, "plugins");
}

Path path_system_themes_folder(void)
{
    return path_join(path_share_folder().text, "themes");
}
