/* libzip, as a private module, so that a start which installs nothing never loads it. Archives are
 * held in memory, and judging their entries is left to the caller. */
#ifndef ENGINE_HOST_SHARE_ZIP_MODULE_H
#define ENGINE_HOST_SHARE_ZIP_MODULE_H

#include "engine/base/problem.h"

#include <fiveline/plugin.h>
#include <glib.h>

#define ZIP_MODULE_NAME "fiveline-zip"
#define ZIP_MODULE_ENTRY "fiveline_zip_module"

typedef struct ZipArchive ZipArchive;

typedef struct {
    const char *name; /* UTF-8; lives as long as the archive */
    uint64_t size;    /* as it is declared */
    bool is_link;     /* or anything else that is neither a file nor a folder */
    bool is_encrypted, is_executable;
} ZipEntry;

/* Problems give the library's cause alone. */
typedef struct {
    const char *version;
    /* The bytes must outlive the archive. */
    ZipArchive *(*open)(const void *bytes, size_t size, Problem *problem);
    uint64_t (*count)(ZipArchive *archive);
    bool (*describe)(ZipArchive *archive, uint64_t index, ZipEntry *entry, Problem *problem);
    /* Fails unless there are exactly `size` bytes, with the right checksum. */
    bool (*extract)(ZipArchive *archive, uint64_t index, void *bytes, size_t size,
                    Problem *problem);
    void (*close)(ZipArchive *archive);
    /* The same entries always give the same archive. */
    GBytes *(*create)(const ZipEntry *entries, const void *const *contents, size_t count,
                      Problem *problem);
} ZipModule;

FIVELINE_EXPORT const void *fiveline_zip_module(void);

#endif
