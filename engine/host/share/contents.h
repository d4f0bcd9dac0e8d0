/* The files of a package, in memory, under names that are safe to write on either system. */
#ifndef ENGINE_HOST_SHARE_CONTENTS_H
#define ENGINE_HOST_SHARE_CONTENTS_H

#include "engine/base/problem.h"

#include <glib.h>
#include <stdint.h>

/* The limits on files and folders are a theme's. An AI may bring a network's weights. */
enum { PACKAGE_BYTES_MAX = 256 << 20, PACKAGE_NAME_MAX = 200 };

typedef struct {
    char *name; /* with slashes */
    GBytes *content;
    bool executable;
} PackedFile;

/* Of PackedFile. */
GPtrArray *contents_new(void);
/* Takes the content over. */
void contents_add(GPtrArray *files, const char *name, GBytes *content, bool executable);

/* The length of the ending that marks a file as a system's own note: a folder's icon on macOS, or
 * where a download came from on Windows. 0 for any other file. */
size_t contents_metadata_suffix(const char *name);

/* Whether an entry stays inside its folder, and can be a file on Linux and on Windows. Problems
 * here and below start with `source`. */
bool contents_allow_name(const char *source, const char *name, Problem *problem);
/* Whether so many entries, or bytes, are within the limits. */
bool contents_allow_size(const char *source, uint64_t entries, uint64_t bytes, Problem *problem);
/* No two names differ only in case, and no file is also a folder. */
bool contents_are_distinct(const char *source, const GPtrArray *files, Problem *problem);

/* Into a folder that is new or empty. Only with `programs` can a file be executable. */
bool contents_write(const GPtrArray *files, const char *folder, bool programs, Problem *problem);

#endif
