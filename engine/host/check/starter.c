#include "engine/host/check/starter.h"

#include "engine/base/text.h"
#include "engine/os/file.h"
#include "engine/os/paths.h"

#include <string.h>

enum { EXAMPLE_MAX_BYTES = 64 << 10 };

typedef struct {
    const char *from, *to;
} Substitution;

static bool copy_example(const char *name, const char *folder, const Substitution *changes,
                         Problem *problem)
{
    g_autofree char *share = path_in(FOLDER_SHARE, NULL);
    g_autofree char *source = g_build_filename(share, "examples", "ai", name, NULL);
    g_autofree char *target = g_build_filename(folder, name, NULL);
    g_autofree char *example = NULL;
    if (file_load_text(source, EXAMPLE_MAX_BYTES, &example, NULL, problem) != FILE_OK)
        return false;
    g_autoptr(GString) text = g_string_new(example);
    for (; changes->from; changes++)
        g_string_replace(text, changes->from, changes->to, 0);
    return file_create(target, text->str, text->len, problem) == FILE_OK;
}

static bool make_empty_folder(const char *folder, Problem *problem)
{
    g_auto(GStrv) names = NULL;
    if (!folder_make(folder, problem) || folder_names(folder, &names, problem) != FILE_OK)
        return false;
    for (char **name = names; *name; name++)
        if (**name != '.')
            return FAIL(problem, "%s is not empty: choose a new folder", folder);
    return true;
}

/* my-bot is "My bot". It comes from the id, so it is safe inside a C string. */
static void name_from_id(const char *id, char name[ENTRY_ID_SIZE])
{
    text_copy(name, ENTRY_ID_SIZE, id);
    name[0] = g_ascii_toupper(name[0]);
    g_strdelimit(name, "-_", ' ');
}

/* Where this Fiveline is, as an argument of find_package. */
static GString *find_package_hint(void)
{
    g_autofree char *prefix = path_in(FOLDER_PREFIX, NULL);
    GString *hint = g_string_new("REQUIRED HINTS \"");
    for (const char *c = prefix; *c; c++) {
        if (*c != G_DIR_SEPARATOR && strchr("\"$\\;", *c))
            g_string_append_c(hint, '\\');
        g_string_append_c(hint, *c == G_DIR_SEPARATOR ? '/' : *c);
    }
    return g_string_append(hint, "\")");
}

bool ai_write_starter(const char *folder, char id[ENTRY_ID_SIZE], Problem *problem)
{
    if (!make_empty_folder(folder, problem))
        return false;
    g_autofree char *real = path_resolve(folder);
    g_autofree char *folder_name = g_path_get_basename(real ? real : folder);
    entry_id_from_name(folder_name, id);
    if (entry_id_is_reserved(id)) {
        g_autofree char *own = g_strconcat("my-", id, NULL);
        entry_id_from_name(own, id);
    }
    char name[ENTRY_ID_SIZE];
    name_from_id(id, name);
    g_autoptr(GString) hint = find_package_hint();
    /* In this order, none finds its word in what an earlier one wrote. */
    const Substitution changes[] = {
        {"starter", id}, {"Starter", name}, {"REQUIRED)", hint->str}, {NULL, NULL}};
    return copy_example("ai.c", folder, changes, problem) &&
           copy_example("CMakeLists.txt", folder, changes, problem);
}
