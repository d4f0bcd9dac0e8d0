/* Makes copies of the plugin in rogue.c, for tests and the benchmark. */
#ifndef TESTS_HOST_ROGUE_COPY_H
#define TESTS_HOST_ROGUE_COPY_H

#include "engine/base/file.h"
#include "tests/host/rogue.h"

#include <string.h>

/* The original lies beside this program. */
static inline bool rogue_copy(const char *id, const char *to)
{
    Path from = path_format("%s/host_rogue%s", path_dirname(path_executable().text).text,
                            PATH_LIBRARY_SUFFIX);
    Buffer bytes;
    if (file_read(from.text, SIZE_MAX, &bytes, NULL) != FILE_OK)
        return false;
    for (size_t at = 0; at + sizeof ROGUE_ID_MARK <= bytes.size; at++)
        if (memcmp(bytes.data + at, ROGUE_ID_MARK, sizeof ROGUE_ID_MARK) == 0)
            snprintf(bytes.data + at, sizeof ROGUE_ID_MARK, "%s", id);
    /* Windows will not replace a library that is in use, but will rename it. */
    if (file_exists(to))
        file_rename(to, path_format("%s.old", to).text, NULL);
    bool copied =
        folder_make(path_dirname(to).text, NULL) && file_write(to, bytes.data, bytes.size, NULL);
    buffer_free(&bytes);
    return copied;
}

#endif
