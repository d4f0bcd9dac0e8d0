#include "engine/theme/files.h"

#include <string.h>

#include "engine/base/text.h"

Path theme_folder_of(const char *path)
{
    if (text_equal_nocase(path_basename(path), THEME_CONFIG_NAME) && !folder_exists(path))
        return path_dirname(path);
    Path folder = path_from(path);
    for (size_t end = strlen(folder.text); end > 1 && path_is_separator(folder.text[end - 1]);)
        folder.text[--end] = '\0';
    return folder;
}

static bool is_inside(const char *real_folder, const char *path)
{
    Path real = path_real(path);
    size_t length = strlen(real_folder);
    return length > 0 && strncmp(real.text, real_folder, length) == 0 &&
           (!real.text[length] || path_is_separator(real.text[length]));
}

static Path join_in_any_case(const char *folder, const char *name)
{
    Path path = path_join(folder, name);
    FolderList list;
    if (file_exists(path.text) || folder_list(folder, &list, NULL) != FILE_OK)
        return path;
    for (size_t i = 0; i < list.count; i++)
        if (text_equal_nocase(list.names[i], name))
            path = path_join(folder, list.names[i]);
    folder_list_free(&list);
    return path;
}

bool theme_find_file(const char *folder, const char *name, Path *path, Problem *problem)
{
    bool has_drive = name[0] && name[1] == ':';
    if (has_drive || strspn(name, "/\\") > 0)
        return FAIL(problem, "leaves the theme's folder");
    *path = path_from(folder);
    while (*name) {
        size_t length = strcspn(name, "/\\");
        Path part = path_format("%.*s", (int)length, name);
        if (strcmp(part.text, "..") == 0)
            return FAIL(problem, "leaves the theme's folder");
        *path = join_in_any_case(path->text, part.text);
        name += length + strspn(name + length, "/\\");
    }
    FileInfo info;
    if (!file_info(path->text, &info))
        return FAIL(problem, "is missing");
    if (!is_inside(path_real(folder).text, path->text))
        return FAIL(problem, "leaves the theme's folder, through a link");
    return info.is_regular || FAIL(problem, "is not a file");
}

typedef struct {
    Path folder; /* with links resolved */
    ThemeFileFn visit;
    void *context;
    Problem *problem;
    size_t entries;
} Walk;

static bool walk_folder(Walk *walk, const char *prefix, int depth);

static bool walk_entry(Walk *walk, const char *name, int depth)
{
    if (++walk->entries > THEME_ENTRIES_MAX || depth > THEME_DEPTH_MAX)
        return FAIL(walk->problem, "%s is past a theme's limit of %d files, %d folders deep",
                    walk->folder.text, THEME_ENTRIES_MAX, THEME_DEPTH_MAX);
    Path path = path_join(walk->folder.text, name);
    FileInfo info;
    if (!file_info(path.text, &info) || !is_inside(walk->folder.text, path.text))
        return true;
    if (info.is_folder)
        return walk_folder(walk, path_format("%s/", name).text, depth + 1);
    return !info.is_regular || walk->visit(walk->context, name, &info);
}

static bool walk_folder(Walk *walk, const char *prefix, int depth)
{
    FolderList list;
    if (folder_list(path_join(walk->folder.text, prefix).text, &list, walk->problem) != FILE_OK)
        return false;
    bool ok = true;
    for (size_t i = 0; ok && i < list.count; i++)
        if (list.names[i][0] != '.')
            ok = walk_entry(walk, path_format("%s%s", prefix, list.names[i]).text, depth);
    folder_list_free(&list);
    return ok;
}

bool theme_walk_files(const char *folder, ThemeFileFn visit, void *context, Problem *problem)
{
    Walk walk = {path_real(folder), visit, context, problem, 0};
    if (!walk.folder.text[0])
        return FAIL(problem, "%s is missing", folder);
    return walk_folder(&walk, "", 0);
}
