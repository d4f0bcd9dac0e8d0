#include "engine/base/file.h"

#include "engine/base/entropy.h"
#include "engine/os/system.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { CHUNK_SIZE = 16384, KIB = 1024, MIB = KIB * KIB };

FileStatus file_failure(const char *action, const char *path, Problem *problem)
{
    int error = errno;
    if (path[0])
        problem_set(problem, "cannot %s %s: %s", action, path, strerror(error));
    else
        problem_set(problem, "cannot %s a file whose path is unknown or too long", action);
    if (error == ENOENT || error == ENOTDIR)
        return FILE_MISSING;
    return error == EEXIST ? FILE_EXISTS : FILE_FAILED;
}

static bool failed(const char *action, const char *path, Problem *problem)
{
    file_failure(action, path, problem);
    return false;
}

FILE *file_open(const char *path, const char *mode, Problem *problem)
{
    FILE *file = NULL;
    if (folder_exists(path))
        errno = EISDIR;
    else
        file = system_open(path, mode);
    if (!file)
        file_failure(mode[0] == 'r' ? "read" : "write", path, problem);
    return file;
}

bool file_exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static FileStatus too_big(const char *path, size_t limit, Problem *problem)
{
    size_t unit = limit % MIB == 0 ? MIB : limit % KIB == 0 ? KIB : 1;
    const char *unit_name = unit == MIB ? "MiB" : unit == KIB ? "KiB" : "bytes";
    problem_set(problem, "cannot read %s: it is larger than the limit of %zu %s", path,
                limit / unit, unit_name);
    return FILE_TOO_BIG;
}

static FileStatus read_stream(FILE *file, const char *path, size_t limit, Buffer *content,
                              Problem *problem)
{
    char chunk[CHUNK_SIZE];
    size_t size;
    do {
        size = fread(chunk, 1, sizeof chunk, file);
        if (ferror(file))
            return file_failure("read", path, problem);
        if (size > limit - content->size)
            return too_big(path, limit, problem);
        buffer_append(content, chunk, size);
    } while (size == sizeof chunk && !content->failed);
    errno = ENOMEM;
    return content->failed ? file_failure("read", path, problem) : FILE_OK;
}

FileStatus file_read(const char *path, size_t limit, Buffer *content, Problem *problem)
{
    *content = (Buffer){0};
    FileInfo info = {0};
    if (file_info(path, &info) && info.is_regular && info.size > limit)
        return too_big(path, limit, problem);
    errno = EISDIR;
    FILE *file = info.is_folder ? NULL : system_open(path, "rb");
    if (!file)
        return file_failure("read", path, problem);
    FileStatus status = read_stream(file, path, limit, content, problem);
    fclose(file);
    if (status != FILE_OK)
        buffer_free(content);
    return status;
}

/* Leaves the first failure in errno. */
static bool write_and_close(FILE *file, const void *bytes, size_t size, bool sync)
{
    bool written = (size == 0 || fwrite(bytes, 1, size, file) == size) && fflush(file) == 0 &&
                   (!sync || system_sync(file));
    int error = errno;
    bool closed = fclose(file) == 0;
    if (!written)
        errno = error;
    return written && closed;
}

static bool replace(const char *path, const void *bytes, size_t size, Problem *problem)
{
    Path target = system_follow_links(path);
    Path name = path_format(".fiveline-%016" PRIx64 ".tmp", entropy_seed());
    Path temporary = path_join(path_dirname(target.text).text, name.text);
    FILE *file = system_open(temporary.text, "xb");
    if (!file)
        return failed("write", path, problem);
    system_copy_permissions(target.text, file);
    if (write_and_close(file, bytes, size, true) && system_rename(temporary.text, target.text))
        return true;
    file_failure("write", path, problem);
    system_remove(temporary.text);
    return false;
}

bool file_write(const char *path, const void *bytes, size_t size, Problem *problem)
{
    FileInfo info;
    if (!file_info(path, &info))
        return replace(path, bytes, size, problem);
    if (info.is_regular)
        return system_is_writable(path) ? replace(path, bytes, size, problem)
                                        : failed("write", path, problem);
    /* A device or pipe is written to, never replaced. */
    FILE *file = file_open(path, "wb", problem);
    return file && (write_and_close(file, bytes, size, false) || failed("write", path, problem));
}

FileStatus file_create(const char *path, const void *bytes, size_t size, Problem *problem)
{
    FILE *file = system_open(path, "xb");
    if (!file)
        return file_failure("create", path, problem) == FILE_EXISTS ? FILE_EXISTS : FILE_FAILED;
    if (write_and_close(file, bytes, size, false))
        return FILE_OK;
    file_failure("write", path, problem);
    system_remove(path);
    return FILE_FAILED;
}

bool file_rename(const char *from, const char *to, Problem *problem)
{
    return system_rename(from, to) || failed("rename", from, problem);
}

bool file_copy(const char *from, const char *to, Problem *problem)
{
    Buffer content;
    bool copied = file_read(from, SIZE_MAX, &content, problem) == FILE_OK &&
                  file_write(to, content.data, content.size, problem);
    buffer_free(&content);
    return copied;
}

bool file_remove(const char *path, Problem *problem)
{
    return system_remove(path) || errno == ENOENT || failed("remove", path, problem);
}

FileStatus file_lock(const char *path, FileLock **lock, Problem *problem)
{
    /* Kept within reach, or a leak checker would report it. */
    static FileLock *volatile held_for_life;
    FileLock *taken = system_lock(path);
    *(lock ? lock : &held_for_life) = taken;
    if (taken)
        return FILE_OK;
    if (file_failure("lock", path, problem) != FILE_EXISTS)
        return FILE_FAILED;
    problem_set(problem, "%s is in use by another program", path);
    return FILE_EXISTS;
}
