#include "engine/theme/authoring.h"

#include "engine/theme/files.h"

/* Hidden files do not count, so a fresh repository will do. */
static bool is_vacant(const char *folder, Problem *problem)
{
    FolderList list;
    if (folder_list(folder, &list, problem) != FILE_OK)
        return false;
    bool vacant = true;
    for (size_t i = 0; i < list.count; i++)
        vacant = vacant && list.names[i][0] == '.';
    folder_list_free(&list);
    return vacant || FAIL(problem, "%s is not empty; name a new or empty folder", folder);
}

static bool copy_new(const char *from, const char *to, Problem *problem)
{
    enum { STARTER_FILE_MAX = 1 << 20 };
    Buffer content = {0};
    bool ok = file_read(from, STARTER_FILE_MAX, &content, problem) == FILE_OK &&
              file_create(to, content.data, content.size, problem) == FILE_OK;
    buffer_free(&content);
    return ok;
}

bool theme_write_starter(const char *folder, const char *assets_folder, Problem *problem)
{
    static const char *const FILES[] = {"board.svg", "black.svg", "white.svg", THEME_CONFIG_NAME,
                                        NULL};
    if (!folder_make(folder, problem) || !is_vacant(folder, problem))
        return false;
    Path starter = path_join(assets_folder, "starter");
    for (const char *const *file = FILES; *file; file++)
        if (!copy_new(path_join(starter.text, *file).text, path_join(folder, *file).text, problem))
            return false;
    return true;
}
