/* Loads the themes that are folders with a theme.cfg. It has no theme of its own. */
#include "engine/theme/folder.h"

#include <string.h>

#include "engine/os/file.h"
#include "engine/theme/folder_extension.h"
#include "engine/theme/install.h"

static void offer(const char *folder, const char *name, ThemeFolderFn found, void *context)
{
    char id[THEME_ID_SIZE];
    theme_id_from_name(name, id);
    ThemeLabel label;
    Problem problem;
    bool usable = theme_folder_label(folder, &label, &problem);
    found(context, &(ThemeFolder){folder, id, label.name, label.description, label.extends,
                                  usable ? NULL : problem.text});
}

static void list(const char *parent, ThemeFolderFn found, void *context)
{
    g_auto(GStrv) names = NULL;
    folder_names(parent, &names, NULL);
    for (char **name = names; *name; name++) {
        g_autofree char *folder = g_build_filename(parent, *name, NULL);
        if (**name != '.' && g_file_test(folder, G_FILE_TEST_IS_DIR) && theme_is_folder(folder))
            offer(folder, *name, found, context);
    }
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
