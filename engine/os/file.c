#include "engine/os/file.h"

#include "engine/base/i18n.h"
#include "engine/os/entropy.h"
#include "engine/os/system.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <inttypes.h>
#include <unistd.h>

enum { CHUNK_SIZE = 16384, KIB = 1024, MIB = KIB * KIB, WRITE_TRIES = 3 };

/* `format` takes the path and the cause, which comes from errno. */
static FileStatus file_failure(const char *format, const char *path, Problem *problem)
{
    int error = errno;
    problem_set(problem, _(format), path, g_strerror(error));
    if (error == ENOENT || error == ENOTDIR)
        return FILE_MISSING;
    return error == EEXIST ? FILE_EXISTS : FILE_FAILED;
}

static FileStatus read_failure(const char *path, Problem *problem)
{
    /* Translators: a file, then the system's reason, such as "Permission denied". */
    return file_failure(N_("cannot read %s: %s"), path, problem);
}

/* Always false. */
static bool write_failure(const char *path, Problem *problem)
{
    file_failure(N_("cannot write %s: %s"), path, problem);
    return false;
}

FILE *file_open(const char *path, const char *mode, Problem *problem)
{
    bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    errno = EISDIR;
    FILE *file = is_folder ? NULL : system_open(path, mode);
    if (!file && mode[0] == 'r')
        read_failure(path, problem);
    else if (!file)
        write_failure(path, problem);
    return file;
}

static FileStatus too_big(const char *path, size_t limit, Problem *problem)
{
    if (limit % MIB == 0)
        problem_set(problem, _("cannot read %s: it is larger than the limit of %zu MiB"), path,
                    limit / MIB);
    else if (limit % KIB == 0)
        problem_set(problem, _("cannot read %s: it is larger than the limit of %zu KiB"), path,
                    limit / KIB);
    else
        problem_set(problem,
                    ngettext("cannot read %s: it is larger than the limit of %zu byte",
                             "cannot read %s: it is larger than the limit of %zu bytes", limit),
                    path, limit);
    return FILE_TOO_BIG;
}

static FileStatus read_stream(FILE *file, const char *path, size_t limit, GString *content,
                              Problem *problem)
{
    char chunk[CHUNK_SIZE];
    size_t size;
    do {
        size = fread(chunk, 1, sizeof chunk, file);
        if (ferror(file))
            return read_failure(path, problem);
        if (size > limit - content->len)
            return too_big(path, limit, problem);
        g_string_append_len(content, chunk, (gssize)size);
    } while (size == sizeof chunk);
    return FILE_OK;
}

FileStatus file_load(const char *path, size_t limit, GString **content, Problem *problem)
{
    *content = NULL;
    FileInfo info = {0};
    if (file_info(path, &info) && info.is_regular && info.size > limit)
        return too_big(path, limit, problem);
    errno = EISDIR;
    FILE *file = info.is_folder ? NULL : system_open(path, "rb");
    if (!file)
        return read_failure(path, problem);
    g_autoptr(GString) bytes = g_string_new(NULL);
    FileStatus status = read_stream(file, path, limit, bytes, problem);
    fclose(file);
    if (status == FILE_OK)
        *content = g_steal_pointer(&bytes);
    return status;
}

FileStatus file_load_text(const char *path, size_t limit, char **text, Encoding *encoding,
                          Problem *problem)
{
    g_autoptr(GString) bytes = NULL;
    FileStatus status = file_load(path, limit, &bytes, problem);
    *text = bytes ? charset_decode(bytes->str, bytes->len, NULL, encoding) : NULL;
    return status;
}

/* Leaves the first failure in errno. */
static bool write_and_close(FILE *file, const void *bytes, size_t size, bool sync)
{
    bool written = (size == 0 || fwrite(bytes, 1, size, file) == size) && fflush(file) == 0 &&
                   (!sync || g_fsync(fileno(file)) == 0 || errno == EINVAL);
    int error = errno;
    bool closed = fclose(file) == 0;
    if (!written)
        errno = error;
    return written && closed;
}

static bool is_temporary_name(const char *name)
{
    return g_pattern_match_simple(".fiveline-????????????????.tmp", name);
}

/* Removes the temporary files of writers that were killed. Once a run for each folder, since one
 * may hold a great many games. */
static void sweep_leftovers(const char *folder)
{
    static GMutex mutex;
    static GHashTable *swept;
    g_mutex_lock(&mutex);
    if (!swept)
        swept = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool first_time = g_hash_table_add(swept, g_strdup(folder));
    g_mutex_unlock(&mutex);
    g_autoptr(GDir) listing = first_time ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path =
            is_temporary_name(name) ? g_build_filename(folder, name, NULL) : NULL;
        if (path && system_is_abandoned(path))
            system_remove(path);
    }
}

/* Leaves the failure in errno. */
static bool replace_once(const char *folder, const char *target, const void *bytes, size_t size)
{
    g_autofree char *name = g_strdup_printf(".fiveline-%016" PRIx64 ".tmp", entropy_seed());
    g_autofree char *temporary = g_build_filename(folder, name, NULL);
    FILE *file = system_open(temporary, "xb");
    if (!file)
        return false;
    system_copy_permissions(target, file);
    if (write_and_close(file, bytes, size, true) && system_rename(temporary, target))
        return true;
    int error = errno;
    system_remove(temporary);
    errno = error;
    return false;
}

/* Not g_file_set_contents, which replaces a link, and whose leftovers cannot be told from a
 * user's files. */
static bool replace(const char *path, const void *bytes, size_t size, Problem *problem)
{
    g_autofree char *target = system_follow_links(path);
    if (!target)
        return write_failure(path, problem);
    g_autofree char *folder = g_path_get_dirname(target);
    sweep_leftovers(folder);
    /* Another program's sweep may take our file in the moment between closing and renaming. */
    for (int tries = 1; !replace_once(folder, target, bytes, size); tries++)
        if (errno != ENOENT || tries == WRITE_TRIES)
            return write_failure(path, problem);
    return true;
}

bool file_write(const char *path, const void *bytes, size_t size, Problem *problem)
{
    FileInfo info;
    if (!file_info(path, &info))
        return replace(path, bytes, size, problem);
    if (info.is_regular)
        return g_access(path, W_OK) == 0 ? replace(path, bytes, size, problem)
                                         : write_failure(path, problem);
    /* A device or pipe is written to, never replaced. */
    FILE *file = file_open(path, "wb", problem);
    return file && (write_and_close(file, bytes, size, false) || write_failure(path, problem));
}

FileStatus file_create(const char *path, const void *bytes, size_t size, Problem *problem)
{
    g_autofree char *folder = g_path_get_dirname(path);
    sweep_leftovers(folder);
    FILE *file = system_open(path, "xb");
    if (!file) {
        FileStatus status = file_failure(N_("cannot create %s: %s"), path, problem);
        return status == FILE_EXISTS ? FILE_EXISTS : FILE_FAILED;
    }
    if (write_and_close(file, bytes, size, false))
        return FILE_OK;
    write_failure(path, problem);
    system_remove(path);
    return FILE_FAILED;
}

bool file_rename(const char *from, const char *to, Problem *problem)
{
    return system_rename(from, to) ||
           FAIL(problem, _("cannot rename %s: %s"), from, g_strerror(errno));
}

bool file_flush(const char *path)
{
    FILE *file = system_open(path, "ab"); /* Windows flushes only what is open for writing */
    bool flushed = file && g_fsync(fileno(file)) == 0;
    return file && fclose(file) == 0 && flushed;
}

bool file_remove(const char *path, Problem *problem)
{
    return system_remove(path) || errno == ENOENT ||
           FAIL(problem, _("cannot remove %s: %s"), path, g_strerror(errno));
}

FileStatus file_lock(const char *path, FileLock **lock, Problem *problem)
{
    /* Kept where a leak checker can see it. */
    static FileLock *volatile for_life;
    FileLock *taken = system_lock(path);
    *(lock ? lock : &for_life) = taken;
    if (taken)
        return FILE_OK;
    if (errno == EEXIST) {
        problem_set(problem, _("%s is in use by another program"), path);
        return FILE_EXISTS;
    }
    file_failure(N_("cannot lock %s: %s"), path, problem);
    return FILE_FAILED;
}
