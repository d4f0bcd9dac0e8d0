#include "engine/theme/install.h"

#include <string.h>

#include "engine/base/i18n.h"
#include "engine/os/paths.h"
#include "engine/theme/builder.h"
#include "engine/theme/files.h"
#include "engine/theme/folder.h"

#define STAGING_PREFIX ".installing-"

enum { NAME_TRIES = 99 };

/* One pass over a theme's files. */
typedef struct {
    const char *from, *to;
    uint64_t bytes;
    Problem *problem;
} Pass;

bool theme_is_folder(const char *path)
{
    g_autofree char *folder = theme_folder_path(path);
    g_autofree char *usual = g_build_filename(folder, THEME_CONFIG_NAME, NULL);
    g_autofree char *found = theme_find_file(folder, THEME_CONFIG_NAME, usual, NULL);
    return *folder && (found || g_file_test(usual, G_FILE_TEST_EXISTS));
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
    return pass->bytes <= THEME_BYTES_MAX ||
           FAIL(pass->problem, _("%s: with %s, the theme is past the limit of %d MiB"), pass->from,
                name, THEME_BYTES_MAX >> 20);
}

static bool vet_file(void *context, const char *name, const FileInfo *info)
{
    const Pass *pass = context;
    g_autofree char *path = g_build_filename(pass->from, name, NULL);
    g_autoptr(GString) content = NULL;
    return file_load(path, info->size, &content, pass->problem) == FILE_OK &&
           theme_file_is_data(pass->from, name, content->str, content->len, pass->problem);
}

static bool compare_file(void *context, const char *name, const FileInfo *info)
{
    const Pass *pass = context;
    g_autofree char *source = g_build_filename(pass->from, name, NULL);
    g_autofree char *target = g_build_filename(pass->to, name, NULL);
    g_autoptr(GString) ours = NULL;
    g_autoptr(GString) theirs = NULL;
    return file_load(source, info->size, &ours, NULL) == FILE_OK &&
           file_load(target, info->size, &theirs, NULL) == FILE_OK && g_string_equal(ours, theirs);
}

static bool copy_file(void *context, const char *name, const FileInfo *info)
{
    (void)info;
    const Pass *pass = context;
    return theme_copy_file(pass->from, pass->to, name, pass->problem);
}

static bool walk(const char *from, const char *to, ThemeFileFn visit, Problem *problem)
{
    Pass pass = {from, to, 0, problem};
    return theme_walk_files(from, visit, &pass, problem);
}

/* Those of installs that were killed half way. */
static bool remove_staging_folders(const char *themes_folder, Problem *problem)
{
    g_auto(GStrv) names = NULL;
    bool ok = folder_names(themes_folder, &names, problem) == FILE_OK;
    for (char **name = names; ok && *name; name++) {
        g_autofree char *path = g_build_filename(themes_folder, *name, NULL);
        ok = !g_str_has_prefix(*name, STAGING_PREFIX) || folder_remove_tree(path, problem);
    }
    return ok;
}

/* Through a hidden folder, so that a copy that fails half way is never listed. */
static bool copy_theme(const char *from, const char *themes_folder, const char *name,
                       Problem *problem)
{
    g_autofree char *staging = g_strconcat(themes_folder, "/" STAGING_PREFIX, name, NULL);
    g_autofree char *target = g_build_filename(themes_folder, name, NULL);
    Problem cause;
    bool ok = folder_make(themes_folder, problem) &&
              remove_staging_folders(themes_folder, problem) &&
              walk(from, staging, copy_file, problem) &&
              (loads(staging, &cause) ||
               FAIL(problem, _("%s: hidden files are not installed, and without them: %s"), from,
                    cause.text)) &&
              file_rename(staging, target, problem);
    if (!ok)
        folder_remove_tree(staging, NULL);
    return ok;
}

static bool is_reserved(const char *id)
{
    g_autofree char *name = g_strconcat("bundled/", id, PATH_LIBRARY_SUFFIX, NULL);
    g_autofree char *bundled = path_in(FOLDER_PRIVATE, name);
    g_autofree char *folders = path_in(FOLDER_SHARE, THEME_BUNDLED_FOLDERS);
    g_autofree char *folder = g_build_filename(folders, id, NULL);
    return g_file_test(folder, G_FILE_TEST_EXISTS) || strcmp(id, "human") == 0 ||
           strcmp(id, "pbrain") == 0 || g_file_test(bundled, G_FILE_TEST_EXISTS);
}

/* The path of what already has the id in the themes folder, or NULL. */
static char *holder_of(const char *themes_folder, const char *id)
{
    g_auto(GStrv) names = NULL;
    folder_names(themes_folder, &names, NULL);
    for (char **name = names; *name; name++) {
        char other[THEME_ID_SIZE];
        theme_id_from_name(*name, other);
        if (**name != '.' && strcmp(other, id) == 0)
            return g_build_filename(themes_folder, *name, NULL);
    }
    return NULL;
}

bool theme_install(const char *path, const char *themes_folder, char id[THEME_ID_SIZE],
                   Problem *problem)
{
    g_autofree char *from = theme_folder_path(path);
    if (!loads(from, problem) || !walk(from, NULL, weigh_file, problem) ||
        !walk(from, NULL, vet_file, problem))
        return false;
    g_autofree char *own_name = g_path_get_basename(from);
    const char *base = own_name + strspn(own_name, "." G_DIR_SEPARATOR_S);
    base = *base ? base : "theme";
    for (int number = 1; number <= NAME_TRIES; number++) {
        g_autofree char *name =
            number == 1 ? g_strdup(base) : g_strdup_printf("%s-%d", base, number);
        theme_id_from_name(name, id);
        if (is_reserved(id))
            continue;
        g_autofree char *holder = holder_of(themes_folder, id);
        if (!holder)
            return copy_theme(from, themes_folder, name, problem);
        if (walk(from, holder, compare_file, NULL))
            return true;
    }
    return FAIL(problem, _("%s already holds too many themes called %s; remove some"),
                themes_folder, base);
}
