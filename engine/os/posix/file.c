#include "engine/os/file.h"

#include "engine/os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct FileLock {
    int descriptor;
};

static void close_keeping_errno(int descriptor)
{
    int error = errno;
    close(descriptor);
    errno = error;
}

FILE *system_open(const char *path, const char *mode)
{
    int kept = mode[0] == 'a' ? O_APPEND : 0;
    int flags = mode[0] == 'r' ? O_RDONLY : O_WRONLY | O_CREAT | kept;
    flags |= mode[0] == 'w' ? O_TRUNC : mode[0] == 'x' ? O_EXCL : 0;
    /* Opened without blocking, or a named pipe with nobody at its other end would hang us. */
    int descriptor = open(path, flags | O_CLOEXEC | O_NOCTTY | O_NONBLOCK, 0666);
    if (descriptor < 0)
        return NULL;
    fcntl(descriptor, F_SETFL, kept);
    if (mode[0] == 'x')
        flock(descriptor, LOCK_EX | LOCK_NB);
    FILE *file = fdopen(descriptor, mode[0] == 'x' ? "wb" : mode);
    if (!file)
        close_keeping_errno(descriptor);
    return file;
}

bool file_info(const char *path, FileInfo *info)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    /* Unsigned, since a file may claim any date. */
    uint64_t modified = (uint64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec;
    *info = (FileInfo){S_ISDIR(status.st_mode), S_ISREG(status.st_mode), (uint64_t)status.st_size,
                       (int64_t)modified};
    return true;
}

bool system_is_abandoned(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK | O_NOFOLLOW);
    if (descriptor < 0)
        return false;
    bool abandoned = flock(descriptor, LOCK_SH | LOCK_NB) == 0;
    close(descriptor);
    return abandoned;
}

void system_copy_permissions(const char *from, FILE *to)
{
    struct stat status;
    if (stat(from, &status) != 0)
        return;
    /* Only root may keep another owner; where the group is lost too, so are its rights. */
    bool same_group = fchown(fileno(to), status.st_uid, status.st_gid) == 0 ||
                      fchown(fileno(to), (uid_t)-1, status.st_gid) == 0;
    fchmod(fileno(to), status.st_mode & (same_group ? 0777 : 0707));
}

bool system_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool system_remove(const char *path)
{
    return remove(path) == 0;
}

FileLock *system_lock(const char *path)
{
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return NULL;
    FileLock *lock = flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? g_new(FileLock, 1) : NULL;
    if (lock) {
        lock->descriptor = descriptor;
        return lock;
    }
    if (errno == EWOULDBLOCK)
        errno = EEXIST;
    close_keeping_errno(descriptor);
    return NULL;
}

void file_unlock(FileLock *lock)
{
    if (!lock)
        return;
    /* Closing is not enough while a child that is just starting still shares the descriptor. */
    flock(lock->descriptor, LOCK_UN);
    close(lock->descriptor);
    g_free(lock);
}
