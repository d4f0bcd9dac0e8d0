/* Loads the themes that are folders with a theme.cfg. It has no theme of its own. */
#include "engine/theme/folder.h"

#include <string.h>

#include "engine/base/file.h"
#include "engine/theme/folder_extension.h"
#include "engine/theme/install.h"

static void offer(const char *folder, ThemeFolderFn found, void *context)
{
    char id[THEME_ID_SIZE];
    theme_id_from_name(path_basename(folder), id);
    ThemeLabel label;
    Problem problem;
    bool usable = theme_folder_label(folder, &label, &problem);
    found(context,
          &(ThemeFolder){folder, id, label.name, label.description, usable ? NULL : problem.text});
}

static void list(const char *parent, ThemeFolderFn found, void *context)
{
    FolderList entries;
    if (folder_list(parent, &entries, NULL) != FILE_OK)
        return;
    for (size_t i = 0; i < entries.count; i++) {
        Path folder = path_join(parent, entries.names[i]);
        if (entries.names[i][0] != '.' && folder_exists(folder.text) &&
            theme_is_folder(folder.text))
            offer(folder.text, found, context);
    }
    folder_list_free(&entries);
}

static const void *get_extension(const char *name)
{
    static const ThemeFolders FOLDERS = {list, theme_folder_describe};
    return strcmp(name, THEME_FOLDERS_EXTENSION) == 0 ? &FOLDERS : NULL;
}

const FivelinePlugin *fiveline_plugin_entry(void)
{
    static const FivelinePlugin PLUGIN = {.struct_size = sizeof PLUGIN,
                                          .abi_version = FIVELINE_ABI_VERSION,
                                          .get_extension = get_extension};
    return &PLUGIN;
}
