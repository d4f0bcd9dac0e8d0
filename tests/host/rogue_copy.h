/* Makes copies of the plugin in rogue.c, for tests and the benchmark. */
#ifndef TESTS_HOST_ROGUE_COPY_H
#define TESTS_HOST_ROGUE_COPY_H

#include "engine/os/file.h"
#include "engine/os/paths.h"
#include "tests/host/rogue.h"

#include <string.h>

/* To be freed. */
static inline char *rogue_beside_program(const char *name)
{
    g_autofree char *program = path_of_executable();
    g_autofree char *folder = g_path_get_dirname(program);
    return g_build_filename(folder, name, NULL);
}

static inline bool rogue_copy(const char *id, const char *to)
{
    g_autofree char *stem = rogue_beside_program("host_rogue");
    g_autofree char *from = g_strconcat(stem, PATH_LIBRARY_SUFFIX, NULL);
    g_autoptr(GString) bytes = NULL;
    if (file_load(from, SIZE_MAX, &bytes, NULL) != FILE_OK)
        return false;
    for (size_t at = 0; at + sizeof ROGUE_ID_MARK <= bytes->len; at++)
        if (memcmp(bytes->str + at, ROGUE_ID_MARK, sizeof ROGUE_ID_MARK) == 0)
            snprintf(bytes->str + at, sizeof ROGUE_ID_MARK, "%s", id);
    /* Windows will not replace a library that is in use, but will rename it. */
    g_autofree char *old = g_strconcat(to, ".old", NULL);
    g_autofree char *folder = g_path_get_dirname(to);
    file_rename(to, old, NULL);
    return folder_make(folder, NULL) && file_write(to, bytes->str, bytes->len, NULL);
}

#endif
