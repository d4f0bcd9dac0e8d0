#include "engine/host/share/zip_module.h"

#include <zip.h>

/* The Unix mode that an entry may carry. */
enum { MODE_TYPE = 0170000, MODE_FILE = 0100000, MODE_FOLDER = 0040000, MODE_RUNS = 0100 };
/* Noon on 2 January 2000, which is within a zip's range of dates in every time zone. */
enum { FIXED_TIME = 946814400 };

static zip_t *handle(ZipArchive *archive)
{
    return (zip_t *)archive;
}

static zip_t *open_source(zip_source_t *source, int flags, Problem *problem)
{
    zip_error_t error;
    zip_error_init(&error);
    zip_t *zip = zip_open_from_source(source, flags, &error);
    if (!zip)
        problem_set(problem, "%s", zip_error_strerror(&error));
    zip_error_fini(&error);
    return zip;
}

static ZipArchive *open_archive(const void *bytes, size_t size, Problem *problem)
{
    zip_source_t *source = zip_source_buffer_create(bytes, size, 0, NULL);
    zip_t *zip = open_source(source, ZIP_RDONLY, problem);
    if (!zip)
        zip_source_free(source);
    return (ZipArchive *)zip;
}

static uint64_t count_entries(ZipArchive *archive)
{
    return (uint64_t)zip_get_num_entries(handle(archive), 0);
}

static bool describe(ZipArchive *archive, uint64_t index, ZipEntry *entry, Problem *problem)
{
    zip_t *zip = handle(archive);
    zip_stat_t info;
    zip_uint8_t system;
    zip_uint32_t attributes;
    if (zip_stat_index(zip, index, 0, &info) != 0 ||
        zip_file_get_external_attributes(zip, index, 0, &system, &attributes) != 0)
        return FAIL(problem, "%s", zip_strerror(zip));
    bool has_mode = system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X;
    uint32_t mode = has_mode ? attributes >> 16 : 0, type = mode & MODE_TYPE;
    *entry = (ZipEntry){
        info.name, info.size, .is_link = type != 0 && type != MODE_FILE && type != MODE_FOLDER,
        .is_encrypted = info.encryption_method != ZIP_EM_NONE, .is_executable = mode & MODE_RUNS};
    return true;
}

static bool extract(ZipArchive *archive, uint64_t index, void *bytes, size_t size, Problem *problem)
{
    zip_file_t *file = zip_fopen_index(handle(archive), index, 0);
    if (!file)
        return FAIL(problem, "%s", zip_strerror(handle(archive)));
    /* The checksum is compared only when a read meets the end. */
    char extra;
    bool whole =
        zip_fread(file, bytes, size) == (zip_int64_t)size && zip_fread(file, &extra, 1) == 0;
    if (!whole && zip_error_code_zip(zip_file_get_error(file)) == ZIP_ER_OK)
        zip_error_set(zip_file_get_error(file), ZIP_ER_INCONS, 0);
    if (!whole)
        problem_set(problem, "%s", zip_file_strerror(file));
    zip_fclose(file);
    return whole;
}

static void close_archive(ZipArchive *archive)
{
    zip_discard(handle(archive));
}

static bool add_entry(zip_t *zip, const ZipEntry *entry, const void *content)
{
    zip_source_t *source = zip_source_buffer(zip, content, entry->size, 0);
    zip_int64_t index = source ? zip_file_add(zip, entry->name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    zip_uint32_t mode = MODE_FILE | (entry->is_executable ? 0755U : 0644U);
    return zip_file_set_mtime(zip, (zip_uint64_t)index, FIXED_TIME, 0) == 0 &&
           zip_file_set_external_attributes(zip, (zip_uint64_t)index, 0, ZIP_OPSYS_UNIX,
                                            mode << 16) == 0;
}

static GBytes *read_source(zip_source_t *source, Problem *problem)
{
    zip_stat_t info;
    if (zip_source_stat(source, &info) == 0 && zip_source_open(source) == 0) {
        g_autofree void *bytes = g_malloc(info.size);
        bool whole = zip_source_read(source, bytes, info.size) == (zip_int64_t)info.size;
        zip_source_close(source);
        if (whole)
            return g_bytes_new_take(g_steal_pointer(&bytes), info.size);
    }
    problem_set(problem, "%s", zip_error_strerror(zip_source_error(source)));
    return NULL;
}

static GBytes *create(const ZipEntry *entries, const void *const *contents, size_t count,
                      Problem *problem)
{
    zip_source_t *source = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = open_source(source, ZIP_TRUNCATE, problem);
    GBytes *archive = NULL;
    if (zip) {
        zip_source_keep(source);
        bool added = true;
        for (size_t i = 0; added && i < count; i++)
            added = add_entry(zip, &entries[i], contents[i]);
        if (added && zip_close(zip) == 0) {
            archive = read_source(source, problem);
        } else {
            problem_set(problem, "%s", zip_strerror(zip));
            zip_discard(zip);
        }
    }
    zip_source_free(source);
    return archive;
}

const void *fiveline_zip_module(void)
{
    static const ZipModule module = {FIVELINE_VERSION, open_archive,  count_entries, describe,
                                     extract,          close_archive, create};
    return &module;
}
