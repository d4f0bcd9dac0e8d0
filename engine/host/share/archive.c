#include "engine/host/share/archive.h"

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/host/share/zip_module.h"
#include "engine/os/paths.h"
#include "engine/os/private_module.h"
#include "engine/theme/files.h"

#include <string.h>

/* Folders and hidden files are entries too, and macOS adds one for each file. */
enum { ENTRIES_A_FILE = 8 };

typedef struct {
    const char *path;
    const ZipModule *zip;
    ZipArchive *archive;
    GPtrArray *names; /* by entry; NULL for one that is left out */
} Reading;

bool archive_is_zip(const char *path)
{
    if (path_has_extension(path, ".zip"))
        return true;
    char start[4];
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? file_open(path, "rb", NULL) : NULL;
    bool zip = file && fread(start, sizeof start, 1, file) == 1 && memcmp(start, "PK\3\4", 4) == 0;
    if (file)
        fclose(file);
    return zip;
}

/* Some Windows programs write backslashes, and some Unix ones start with ./ */
static char *plain_name(const char *name)
{
    char *plain = g_strdelimit(g_strdup(name), "\\", '/');
    while (g_str_has_prefix(plain, "./"))
        memmove(plain, plain + 2, strlen(plain) - 1);
    return plain;
}

static bool is_hidden(const char *name)
{
    return name[0] == '.' || strstr(name, "/.") || g_str_has_prefix(name, "__MACOSX/");
}

static bool judge_entry(const Reading *reading, const ZipEntry *entry, char **wanted,
                        Problem *problem)
{
    g_autofree char *name = plain_name(entry->name);
    g_autofree char *shown = text_excerpt(name, 80);
    bool is_folder = !*name || g_str_has_suffix(name, "/");
    if (is_folder && strlen(name) > 1)
        name[strlen(name) - 1] = '\0';
    size_t metadata = contents_metadata_suffix(name);
    name[strlen(name) - metadata] = '\0';
    if (!contents_allow_name(reading->path, name, problem))
        return false;
    if (entry->is_link)
        return FAIL(problem, _("%s is refused: \"%s\" is a link or a special file"), reading->path,
                    shown);
    if (entry->is_encrypted)
        return FAIL(problem, _("%s is refused: \"%s\" needs a password"), reading->path, shown);
    *wanted = is_folder || metadata > 0 || is_hidden(name) ? NULL : g_steal_pointer(&name);
    return true;
}

static bool damaged(const char *path, Problem *problem)
{
    return FAIL(problem, _("%s is not a zip archive, or is damaged (%s)"), path, problem->text);
}

static bool judge_entries(Reading *reading, Problem *problem)
{
    uint64_t count = reading->zip->count(reading->archive), files = 0, bytes = 0;
    if (!contents_allow_size(reading->path, count / ENTRIES_A_FILE, 0, problem))
        return false;
    for (uint64_t i = 0; i < count; i++) {
        ZipEntry entry;
        char *name;
        if (!reading->zip->describe(reading->archive, i, &entry, problem))
            return damaged(reading->path, problem);
        if (!judge_entry(reading, &entry, &name, problem))
            return false;
        g_ptr_array_add(reading->names, name);
        files += name != NULL;
        bytes += name ? MIN(entry.size, PACKAGE_BYTES_MAX + 1U) : 0;
    }
    return contents_allow_size(reading->path, files, bytes, problem);
}

static bool extract_entries(const Reading *reading, GPtrArray *files, Problem *problem)
{
    for (guint i = 0; i < reading->names->len; i++) {
        ZipEntry entry;
        if (!reading->names->pdata[i])
            continue;
        if (!reading->zip->describe(reading->archive, i, &entry, problem))
            return damaged(reading->path, problem);
        g_autofree void *bytes = g_malloc(entry.size + 1);
        if (!reading->zip->extract(reading->archive, i, bytes, entry.size, problem))
            return damaged(reading->path, problem);
        contents_add(files, reading->names->pdata[i],
                     g_bytes_new_take(g_steal_pointer(&bytes), entry.size), entry.is_executable);
    }
    return true;
}

static char *take_off_folder(GPtrArray *files)
{
    const char *first = files->len > 0 ? ((PackedFile *)files->pdata[0])->name : "";
    size_t length = strcspn(first, "/");
    if (!first[length])
        return NULL;
    for (guint i = 1; i < files->len; i++)
        if (strncmp(((PackedFile *)files->pdata[i])->name, first, length + 1) != 0)
            return NULL;
    char *folder = g_strndup(first, length);
    for (guint i = 0; i < files->len; i++) {
        char *name = ((PackedFile *)files->pdata[i])->name;
        memmove(name, name + length + 1, strlen(name) - length);
    }
    return folder;
}

bool archive_read(const char *path, GPtrArray *files, char **folder, Problem *problem)
{
    g_assert(problem);
    g_autoptr(GString) bytes = NULL;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    Reading reading = {path, private_module_load(ZIP_MODULE_NAME, ZIP_MODULE_ENTRY, problem),
                       .names = names};
    if (!reading.zip || file_load(path, PACKAGE_BYTES_MAX, &bytes, problem) != FILE_OK)
        return false;
    reading.archive = reading.zip->open(bytes->str, bytes->len, problem);
    if (!reading.archive)
        return damaged(path, problem);
    bool read = judge_entries(&reading, problem) && extract_entries(&reading, files, problem);
    reading.zip->close(reading.archive);
    *folder = NULL;
    /* A folder that is unpacked and zipped again often ends up inside another. */
    for (char *inner; read && (inner = take_off_folder(files));) {
        g_free(*folder);
        *folder = inner;
    }
    return read;
}

bool archive_write(const char *path, const GPtrArray *files, const char *folder, Problem *problem)
{
    const ZipModule *zip = private_module_load(ZIP_MODULE_NAME, ZIP_MODULE_ENTRY, problem);
    if (!zip)
        return false;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < files->len; i++) {
        g_ptr_array_add(names,
                        g_strconcat(folder, "/", ((PackedFile *)files->pdata[i])->name, NULL));
        if (!contents_allow_name(path, names->pdata[i], problem))
            return false;
    }
    ZipEntry *entries = g_new(ZipEntry, files->len);
    const void **contents = g_new(const void *, files->len);
    for (guint i = 0; i < files->len; i++) {
        const PackedFile *file = files->pdata[i];
        gsize size;
        contents[i] = g_bytes_get_data(file->content, &size);
        entries[i] = (ZipEntry){names->pdata[i], size, .is_executable = file->executable};
    }
    Problem cause;
    g_autoptr(GBytes) archive = zip->create(entries, contents, files->len, &cause);
    g_free(entries);
    g_free(contents);
    if (!archive)
        return FAIL(problem, "%s: %s", path, cause.text);
    return file_write(path, g_bytes_get_data(archive, NULL), g_bytes_get_size(archive), problem);
}
