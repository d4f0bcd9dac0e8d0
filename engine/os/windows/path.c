#include "engine/base/path.h"

#include "engine/os/system.h"
#include "engine/os/windows/wide.h"

#include <stdlib.h>
#include <string.h>

const char PATH_LIBRARY_SUFFIX[] = ".dll";
const char PATH_PROGRAM_SUFFIX[] = ".exe";
const char SYSTEM_SEPARATOR = '\\';

size_t system_root_length(const char *path)
{
    if (path_is_separator(path[0]))
        return path_is_separator(path[1]) ? 2 : 1;
    return path[0] && path[1] == ':' && path_is_separator(path[2]) ? 3 : 0;
}

/* Takes the length that a call such as GetTempPathW returned. */
static Path narrow_result(WidePath *wide, DWORD length)
{
    wide->text[length < PATH_TEXT_MAX ? length : 0] = L'\0';
    return narrow(wide->text);
}

Path path_real(const char *path)
{
    HANDLE file = CreateFileW(widen(path).text, 0, FILE_SHARE_VALID_FLAGS, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return path_from("");
    WidePath wide;
    Path real = narrow_result(&wide, GetFinalPathNameByHandleW(file, wide.text, PATH_TEXT_MAX, 0));
    CloseHandle(file);
    if (strncmp(real.text, "\\\\?\\UNC\\", 8) == 0)
        return path_format("\\%s", real.text + 7);
    if (strncmp(real.text, "\\\\?\\", 4) == 0)
        return path_from(real.text + 4);
    /* Some drives cannot tell. */
    return narrow(widen_full(path).text);
}

Path path_environment(const char *name)
{
    WidePath wide;
    return narrow_result(&wide,
                         GetEnvironmentVariableW(widen(name).text, wide.text, PATH_TEXT_MAX));
}

void path_set_environment(const char *name, const char *value)
{
    _wputenv(widen(path_format("%s=%s", name, value ? value : "").text).text);
}

Path path_config_folder(void)
{
    return path_join(path_environment("APPDATA").text, "Fiveline");
}

Path path_state_folder(void)
{
    return path_config_folder();
}

Path path_data_folder(void)
{
    return path_config_folder();
}

Path system_temporary_folder(void)
{
    WidePath wide;
    return narrow_result(&wide, GetTempPathW(PATH_TEXT_MAX, wide.text));
}

Path path_executable(void)
{
    WidePath wide;
    return narrow_result(&wide, GetModuleFileNameW(NULL, wide.text, PATH_TEXT_MAX));
}

bool system_is_link(const char *path)
{
    DWORD attributes = GetFileAttributesW(widen(path).text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT);
}

Path system_follow_links(const char *path)
{
    return system_is_link(path) && file_exists(path) ? path_real(path) : path_from(path);
}
