#include "engine/os/windows/wide.h"

#include <errno.h>

wchar_t *widen(const char *text)
{
    wchar_t *wide = g_utf8_to_utf16(text, -1, NULL, NULL, NULL);
    return wide ? wide : g_utf8_to_utf16("", -1, NULL, NULL, NULL);
}

char *narrow(const wchar_t *text)
{
    char *utf8 = g_utf16_to_utf8(text, -1, NULL, NULL, NULL);
    return utf8 ? utf8 : g_strdup("");
}

wchar_t *widen_full(const char *path)
{
    g_autofree wchar_t *wide = widen(path);
    wchar_t *full = g_new0(wchar_t, WIDE_MAX);
    GetFullPathNameW(wide, WIDE_MAX, full, NULL);
    return full;
}

static int errno_of(DWORD error)
{
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_NETPATH:
        return ENOENT;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_DIR_NOT_EMPTY:
        return ENOTEMPTY;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_BAD_EXE_FORMAT:
    case ERROR_EXE_MACHINE_TYPE_MISMATCH:
        return ENOEXEC;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return ENOMEM;
    default:
        return EIO;
    }
}

bool succeeded(bool result)
{
    if (!result)
        errno = errno_of(GetLastError());
    return result;
}
