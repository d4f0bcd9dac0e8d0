#include "engine/os/file.h"

#include "engine/os/system.h"
#include "engine/os/windows/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

enum { RENAME_TRIES = 10, RENAME_PAUSE_MS = 20 };

static const uint64_t TICKS_FROM_1601_TO_1970 = 116444736000000000;

static HANDLE open_handle(const char *path, DWORD access, DWORD sharing, DWORD creation,
                          DWORD flags)
{
    g_autofree wchar_t *wide = widen(path);
    HANDLE file = CreateFileW(wide, access, sharing, NULL, creation, flags, NULL);
    return succeeded(file != INVALID_HANDLE_VALUE) ? file : NULL;
}

FILE *system_open(const char *path, const char *mode)
{
    bool reading = mode[0] == 'r';
    DWORD creation = reading          ? OPEN_EXISTING
                     : mode[0] == 'a' ? OPEN_ALWAYS
                     : mode[0] == 'x' ? CREATE_NEW
                                      : CREATE_ALWAYS;
    HANDLE handle = open_handle(path, reading ? GENERIC_READ : GENERIC_WRITE,
                                FILE_SHARE_VALID_FLAGS, creation, FILE_ATTRIBUTE_NORMAL);
    if (!handle)
        return NULL;
    int flags = _O_BINARY | _O_NOINHERIT | (mode[0] == 'a' ? _O_APPEND : 0);
    int descriptor = _open_osfhandle((intptr_t)handle, flags);
    FILE *file = descriptor < 0 ? NULL : _fdopen(descriptor, mode[0] == 'x' ? "wb" : mode);
    if (descriptor < 0)
        CloseHandle(handle);
    else if (!file)
        _close(descriptor);
    return file;
}

bool file_info(const char *path, FileInfo *info)
{
    HANDLE file = open_handle(path, FILE_READ_ATTRIBUTES, FILE_SHARE_VALID_FLAGS, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS);
    if (!file)
        return false;
    BY_HANDLE_FILE_INFORMATION found;
    *info = (FileInfo){0};
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &found)) {
        info->is_folder = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
        info->is_regular = !info->is_folder;
        info->size = (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow;
        info->modified_ns =
            (int64_t)((ticks_of(found.ftLastWriteTime) - TICKS_FROM_1601_TO_1970) * 100);
    }
    CloseHandle(file);
    return true;
}

/* A file that is open cannot be opened again without sharing. */
bool system_is_abandoned(const char *path)
{
    HANDLE file = open_handle(path, GENERIC_READ, 0, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL);
    return file && CloseHandle(file);
}

/* A new file takes its rights from its folder. */
void system_copy_permissions(const char *from, FILE *to)
{
    (void)from;
    (void)to;
}

bool system_rename(const char *from, const char *to)
{
    g_autofree wchar_t *wide_from = widen(from);
    g_autofree wchar_t *wide_to = widen(to);
    /* Virus scanners and indexers hold a fresh file open for a moment. */
    for (int tries = 1;; tries++) {
        if (succeeded(MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING)))
            return true;
        if (tries == RENAME_TRIES || (errno != EACCES && errno != EBUSY))
            return false;
        Sleep(RENAME_PAUSE_MS);
    }
}

bool system_remove(const char *path)
{
    g_autofree wchar_t *wide = widen(path);
    DWORD attributes = GetFileAttributesW(wide);
    if (!succeeded(attributes != INVALID_FILE_ATTRIBUTES))
        return false;
    if (attributes & FILE_ATTRIBUTE_READONLY)
        SetFileAttributesW(wide, attributes & ~(DWORD)FILE_ATTRIBUTE_READONLY);
    return succeeded(attributes & FILE_ATTRIBUTE_DIRECTORY ? RemoveDirectoryW(wide)
                                                           : DeleteFileW(wide));
}

FileLock *system_lock(const char *path)
{
    FileLock *lock = open_handle(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                                 OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL);
    if (!lock && errno == EBUSY)
        errno = EEXIST;
    return lock;
}

void file_unlock(FileLock *lock)
{
    if (lock)
        CloseHandle(lock);
}
