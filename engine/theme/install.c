#include "engine/theme/install.h"

#include <string.h>

#include "engine/theme/builder.h"
#include "engine/theme/files.h"
#include "engine/theme/folder.h"

enum { INSTALL_BYTES_MAX = 64 << 20, NAME_TRIES = 99 };

/* One pass over a theme's files. */
typedef struct {
    const char *from, *to;
    uint64_t bytes;
    Problem *problem;
} Pass;

bool theme_is_folder(const char *path)
{
    Path config;
    Path folder = theme_folder_of(path);
    return file_exists(path_join(folder.text, THEME_CONFIG_NAME).text) ||
           theme_find_file(folder.text, THEME_CONFIG_NAME, &config, NULL);
}

static bool loads(const char *folder, Problem *problem)
{
    LookBuilder builder;
    look_builder_start(&builder);
    theme_folder_describe(folder, &builder.sink);
    look_free(&builder.look);
    return !builder.failed || FAIL(problem, "%s", builder.problem.text);
}

static bool weigh_file(void *context, const char *name, const FileInfo *info)
{
    Pass *pass = context;
    pass->bytes += info->size;
    return pass->bytes <= INSTALL_BYTES_MAX ||
           FAIL(pass->problem, "%s: with %s, the theme is past the limit of %d MiB", pass->from,
                name, INSTALL_BYTES_MAX >> 20);
}

static bool compare_file(void *context, const char *name, const FileInfo *info)
{
    const Pass *pass = context;
    Buffer ours = {0}, theirs = {0};
    bool same = file_read(path_join(pass->from, name).text, info->size, &ours, NULL) == FILE_OK &&
                file_read(path_join(pass->to, name).text, info->size, &theirs, NULL) == FILE_OK &&
                ours.size == theirs.size && memcmp(ours.data, theirs.data, ours.size) == 0;
    buffer_free(&ours);
    buffer_free(&theirs);
    return same;
}

static bool copy_file(void *context, const char *name, const FileInfo *info)
{
    const Pass *pass = context;
    Path target = path_join(pass->to, name);
    Buffer content = {0};
    bool ok = file_read(path_join(pass->from, name).text, info->size, &content, pass->problem) ==
                  FILE_OK &&
              folder_make(path_dirname(target.text).text, pass->problem) &&
              file_create(target.text, content.data, content.size, pass->problem) == FILE_OK;
    buffer_free(&content);
    return ok;
}

static bool walk(const char *from, const char *to, ThemeFileFn visit, Problem *problem)
{
    Pass pass = {from, to, 0, problem};
    return theme_walk_files(from, visit, &pass, problem);
}

/* Through a hidden folder, so that a copy that fails half way is never listed. */
static bool copy_theme(const char *from, const char *themes_folder, const char *name,
                       Problem *problem)
{
    Path staging = path_format("%s/.installing-%s", themes_folder, name);
    Problem cause;
    bool ok = folder_make(themes_folder, problem) && folder_remove_tree(staging.text, problem) &&
              walk(from, staging.text, copy_file, problem) &&
              (loads(staging.text, &cause) ||
               FAIL(problem, "%s: hidden files are not installed, and without them: %s", from,
                    cause.text)) &&
              file_rename(staging.text, path_join(themes_folder, name).text, problem);
    if (!ok)
        folder_remove_tree(staging.text, NULL);
    return ok;
}

static bool is_reserved(const char *id)
{
    Path bundled = path_format("%s/%s%s", path_bundled_folder().text, id, PATH_LIBRARY_SUFFIX);
    return strcmp(id, "human") == 0 || strcmp(id, "pbrain") == 0 || file_exists(bundled.text);
}

/* What already has the id in the themes folder, or "". */
static Path holder_of(const char *themes_folder, const char *id)
{
    Path holder = {""};
    FolderList list;
    if (folder_list(themes_folder, &list, NULL) != FILE_OK)
        return holder;
    for (size_t i = 0; i < list.count && !holder.text[0]; i++) {
        char other[THEME_ID_SIZE];
        theme_id_from_name(list.names[i], other);
        if (list.names[i][0] != '.' && strcmp(other, id) == 0)
            holder = path_join(themes_folder, list.names[i]);
    }
    folder_list_free(&list);
    return holder;
}

bool theme_install(const char *path, const char *themes_folder, char id[THEME_ID_SIZE],
                   Problem *problem)
{
    Path from = theme_folder_of(path);
    if (!loads(from.text, problem) || !walk(from.text, NULL, weigh_file, problem))
        return false;
    const char *base = path_basename(from.text);
    base += strspn(base, ".");
    base = *base ? base : "theme";
    for (int number = 1; number <= NAME_TRIES; number++) {
        Path name = number == 1 ? path_from(base) : path_format("%s-%d", base, number);
        theme_id_from_name(name.text, id);
        if (is_reserved(id))
            continue;
        Path holder = holder_of(themes_folder, id);
        if (!holder.text[0])
            return copy_theme(from.text, themes_folder, name.text, problem);
        if (walk(from.text, holder.text, compare_file, NULL))
            return true;
    }
    return FAIL(problem, "%s already holds %d themes called %s; remove some", themes_folder,
                NAME_TRIES, base);
}
