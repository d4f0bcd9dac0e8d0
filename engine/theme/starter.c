#include "engine/theme/authoring.h"

#include "engine/theme/files.h"

/* Hidden files do not count, so a fresh repository will do. */
static bool is_vacant(const char *folder, Problem *problem)
{
    g_auto(GStrv) names = NULL;
    if (folder_names(folder, &names, problem) != FILE_OK)
        return false;
    bool vacant = true;
    for (char **name = names; *name; name++)
        vacant = vacant && **name == '.';
    return vacant || FAIL(problem, "%s is not empty; name a new or empty folder", folder);
}

bool theme_write_starter(const char *folder, const char *assets_folder, Problem *problem)
{
    static const char *const FILES[] = {"board.svg", "black.svg", "white.svg", THEME_CONFIG_NAME,
                                        NULL};
    if (!folder_make(folder, problem) || !is_vacant(folder, problem))
        return false;
    g_autofree char *starter = g_build_filename(assets_folder, "starter", NULL);
    for (const char *const *file = FILES; *file; file++)
        if (!theme_copy_file(starter, folder, *file, problem))
            return false;
    return true;
}
