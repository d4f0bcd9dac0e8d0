#include "engine/theme/files.h"

#include <string.h>

#include "engine/base/i18n.h"
#include "engine/os/paths.h"

char *theme_folder_path(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    if (g_ascii_strcasecmp(name, THEME_CONFIG_NAME) == 0 && !g_file_test(path, G_FILE_TEST_IS_DIR))
        return g_path_get_dirname(path);
    char *folder = g_strdup(path);
    for (size_t end = strlen(folder); end > 1 && G_IS_DIR_SEPARATOR(folder[end - 1]);)
        folder[--end] = '\0';
    return folder;
}

bool theme_holds_path(const char *real_folder, const char *path)
{
    g_autofree char *real = path_resolve(path);
    if (!real || !real_folder || !g_str_has_prefix(real, real_folder))
        return false;
    char next = real[strlen(real_folder)];
    return !next || G_IS_DIR_SEPARATOR(next);
}

/* macOS stores an accent as a character of its own, where an editor writes one for both. */
static char *comparable_name(const char *name)
{
    if (!g_utf8_validate(name, -1, NULL))
        return g_ascii_strdown(name, -1);
    g_autofree char *folded = g_utf8_casefold(name, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

static char *join_in_any_case(const char *folder, const char *name)
{
    g_autofree char *exact = g_build_filename(folder, name, NULL);
    if (g_file_test(exact, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&exact);
    g_auto(GStrv) names = NULL;
    folder_names(folder, &names, NULL);
    g_autofree char *wanted = comparable_name(name);
    for (char **other = names; *other; other++) {
        g_autofree char *found = comparable_name(*other);
        if (strcmp(found, wanted) == 0)
            name = *other;
    }
    return g_build_filename(folder, name, NULL);
}

/* NULL if the name leads out of the folder. */
static char *follow_name(const char *folder, const char *name)
{
    bool has_drive = name[0] && name[1] == ':';
    g_auto(GStrv) parts = g_strsplit_set(name, "/\\", -1);
    if (has_drive || strspn(name, "/\\") > 0 || g_strv_contains((const char *const *)parts, ".."))
        return NULL;
    char *path = g_strdup(folder);
    for (char **part = parts; *part && g_file_test(path, G_FILE_TEST_EXISTS); part++) {
        g_autofree char *above = path;
        path = **part ? join_in_any_case(above, *part) : g_strdup(above);
    }
    return path;
}

char *theme_find_file(const char *folder, const char *name, const char *subject, Problem *problem)
{
    g_autofree char *path = follow_name(folder, name);
    g_autofree char *real_folder = path_resolve(folder);
    FileInfo info;
    if (!path)
        /* Translators: here and in the like sentences, %s is a theme's file. */
        problem_set(problem, _("%s leaves the theme's folder"), subject);
    else if (!file_info(path, &info))
        problem_set(problem, _("%s is missing"), subject);
    else if (!theme_holds_path(real_folder, path))
        problem_set(problem, _("%s leaves the theme's folder, through a link"), subject);
    else if (!info.is_regular)
        problem_set(problem, _("%s is not a file"), subject);
    else
        return g_steal_pointer(&path);
    return NULL;
}

bool theme_file_is_data(const char *theme, const char *name, const char *bytes, size_t size,
                        Problem *problem)
{
    static const char *const PROGRAMS[] = {".so",  ".dll", ".exe", ".com",    ".scr",
                                           ".bat", ".cmd", ".lnk", ".desktop"};
    g_autofree char *base = g_path_get_basename(name);
    bool program =
        g_ascii_strncasecmp(base, "pbrain-", strlen("pbrain-")) == 0 ||
        (size >= 4 && (memcmp(bytes, "\177ELF", 4) == 0 || memcmp(bytes, "MZ\x90", 3) == 0));
    for (size_t i = 0; i < G_N_ELEMENTS(PROGRAMS); i++)
        program = program || path_has_extension(name, PROGRAMS[i]);
    return !program ||
           FAIL(problem, _("%s is refused: a theme holds only data, and \"%s\" is a program"),
                theme, name);
}

bool theme_copy_file(const char *from, const char *to, const char *name, Problem *problem)
{
    g_autofree char *source = g_build_filename(from, name, NULL);
    g_autofree char *target = g_build_filename(to, name, NULL);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autoptr(GString) content = NULL;
    return file_load(source, THEME_BYTES_MAX, &content, problem) == FILE_OK &&
           folder_make(folder, problem) &&
           file_create(target, content->str, content->len, problem) == FILE_OK;
}

typedef struct {
    const char *folder; /* with links resolved */
    ThemeFileFn visit;
    void *context;
    Problem *problem;
    size_t entries;
} FolderWalk;

static bool walk_folder(FolderWalk *walk, const char *prefix, int depth);

static bool walk_entry(FolderWalk *walk, const char *name, int depth)
{
    if (++walk->entries > THEME_ENTRIES_MAX || depth > THEME_DEPTH_MAX)
        return FAIL(walk->problem, _("%s is past a theme's limit of %d files, %d folders deep"),
                    walk->folder, THEME_ENTRIES_MAX, THEME_DEPTH_MAX);
    g_autofree char *path = g_build_filename(walk->folder, name, NULL);
    FileInfo info;
    if (!file_info(path, &info) || !theme_holds_path(walk->folder, path))
        return true;
    if (info.is_folder)
        return walk_folder(walk, name, depth + 1);
    return !info.is_regular || walk->visit(walk->context, name, &info);
}

static bool walk_folder(FolderWalk *walk, const char *prefix, int depth)
{
    g_autofree char *folder = g_build_filename(walk->folder, prefix, NULL);
    g_auto(GStrv) names = NULL;
    bool ok = folder_names(folder, &names, walk->problem) == FILE_OK;
    for (char **name = names; ok && *name; name++) {
        g_autofree char *relative = g_build_path("/", prefix, *name, NULL);
        ok = **name == '.' || walk_entry(walk, relative, depth);
    }
    return ok;
}

bool theme_walk_files(const char *folder, ThemeFileFn visit, void *context, Problem *problem)
{
    g_autofree char *real = path_resolve(folder);
    if (!real)
        return FAIL(problem, _("%s is missing"), folder);
    return walk_folder(&(FolderWalk){real, visit, context, problem, 0}, "", 0);
}
