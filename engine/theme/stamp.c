#include "engine/theme/stamp.h"

#include <string.h>

#include "engine/theme/files.h"
#include "engine/theme/hash.h"

static bool add_file(void *context, const char *name, const FileInfo *info)
{
    uint64_t *stamp = context;
    *stamp = hash_add(*stamp, name, strlen(name));
    *stamp = hash_add(*stamp, &info->size, sizeof info->size);
    *stamp = hash_add(*stamp, &info->modified_ns, sizeof info->modified_ns);
    return true;
}

uint64_t theme_folder_stamp(const char *folder)
{
    uint64_t stamp = HASH_START;
    /* On its own, since the walk of a crowded folder may stop short of it. */
    FileInfo config;
    g_autofree char *path = g_build_filename(folder, THEME_CONFIG_NAME, NULL);
    if (file_info(path, &config))
        add_file(&stamp, THEME_CONFIG_NAME, &config);
    theme_walk_files(folder, add_file, &stamp, NULL);
    return stamp;
}
