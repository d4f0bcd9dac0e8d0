#include "engine/os/windows/wide.h"

#include <errno.h>

WidePath widen(const char *text)
{
    WidePath wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, PATH_TEXT_MAX))
        wide.text[0] = L'\0';
    return wide;
}

Path narrow(const wchar_t *text)
{
    Path path;
    if (!WideCharToMultiByte(CP_UTF8, 0, text, -1, path.text, PATH_TEXT_MAX, NULL, NULL))
        path.text[0] = '\0';
    return path;
}

WidePath widen_full(const char *path)
{
    WidePath full;
    DWORD length = GetFullPathNameW(widen(path).text, PATH_TEXT_MAX, full.text, NULL);
    full.text[length < PATH_TEXT_MAX ? length : 0] = L'\0';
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
