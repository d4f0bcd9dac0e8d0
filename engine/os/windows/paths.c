#include "engine/os/paths.h"

#include "engine/os/system.h"
#include "engine/os/windows/wide.h"

const char PATH_LIBRARY_SUFFIX[] = ".dll";
const char PATH_PROGRAM_SUFFIX[] = ".exe";

/* GLib's own is the local folder, which does not roam with the user. */
char *system_user_folder(const char *variable, const char *under_home)
{
    (void)variable;
    (void)under_home;
    const char *roaming = g_getenv("APPDATA");
    return g_build_filename(roaming && *roaming ? roaming : g_get_user_data_dir(), "Fiveline",
                            NULL);
}

char *system_narrow_path(const char *path)
{
    return g_win32_locale_filename_from_utf8(path);
}

char *path_resolve(const char *path)
{
    g_autofree wchar_t *wide = widen_full(path);
    HANDLE file = CreateFileW(wide, 0, FILE_SHARE_VALID_FLAGS, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    wchar_t final[WIDE_MAX] = L"";
    GetFinalPathNameByHandleW(file, final, WIDE_MAX, 0);
    CloseHandle(file);
    g_autofree char *real = narrow(final);
    if (g_str_has_prefix(real, "\\\\?\\UNC\\"))
        return g_strconcat("\\", real + 7, NULL);
    if (g_str_has_prefix(real, "\\\\?\\"))
        return g_strdup(real + 4);
    /* Some drives cannot tell. */
    return narrow(wide);
}

char *path_of_executable(void)
{
    wchar_t wide[WIDE_MAX] = L"";
    GetModuleFileNameW(NULL, wide, WIDE_MAX);
    return narrow(wide);
}

bool system_is_link(const char *path)
{
    g_autofree wchar_t *wide = widen(path);
    DWORD attributes = GetFileAttributesW(wide);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT);
}

char *system_follow_links(const char *path)
{
    char *real = system_is_link(path) ? path_resolve(path) : NULL;
    return real ? real : g_strdup(path);
}
