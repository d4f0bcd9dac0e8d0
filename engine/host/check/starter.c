#include "engine/host/check/starter.h"

#include "engine/base/text.h"
#include "engine/os/file.h"
#include "engine/os/paths.h"

#include <string.h>

enum { EXAMPLE_MAX_BYTES = 64 << 10, STARTER_FILES_MAX = 3 };

typedef struct {
    const char *from, *to;
} Substitution;

/* In `files` and `commands`, "starter" stands for the id. */
struct Starter {
    const char *languages[2];
    Substitution files[STARTER_FILES_MAX]; /* from the examples, to the new folder */
    const char *commands;
};

#define CMAKE_COMMANDS                                                                             \
    "  cmake -B build && cmake --build build\n"                                                    \
    "  fiveline-cli check build/starter{suffix}\n"                                                 \
    "  cmake --install build    (copies it into your plugins folder)\n"

static const Starter STARTERS[] = {
    {{"c"},
     {{"ai/ai.c", "ai.c"},
      {"ai/CMakeLists.txt", "CMakeLists.txt"},
      {"ai/windows.cmake", "windows.cmake"}},
     CMAKE_COMMANDS},
    {{"cpp", "c++"},
     {{"ai-cpp/ai.cpp", "ai.cpp"},
      {"ai/CMakeLists.txt", "CMakeLists.txt"},
      {"ai/windows.cmake", "windows.cmake"}},
     CMAKE_COMMANDS},
    {{"rust", "rs"},
     {{"ai-rust/Cargo.toml", "Cargo.toml"},
      {"ai-rust/src/lib.rs", "src/lib.rs"},
      {"ai-rust/src/fiveline.rs", "src/fiveline.rs"}},
     "  cargo build --release\n"
     "  fiveline-cli check target/release/{crate}{suffix}\n"
     "  fiveline-cli install target/release/{crate}{suffix}\n"},
    {{"python", "py"},
     {{"pbrain-example.py", "pbrain-starter.py"}},
     "  fiveline-cli check pbrain-starter.py\n"
     "  fiveline-cli install pbrain-starter.py\n"},
};

const Starter *starter_for_language(const char *language)
{
    for (size_t i = 0; i < G_N_ELEMENTS(STARTERS); i++)
        for (size_t j = 0; j < 2 && STARTERS[i].languages[j]; j++)
            if (g_ascii_strcasecmp(language, STARTERS[i].languages[j]) == 0)
                return &STARTERS[i];
    return NULL;
}

static char *substitute(const char *example, const Substitution *changes)
{
    GString *text = g_string_new(example);
    for (; changes->from; changes++)
        g_string_replace(text, changes->from, changes->to, 0);
    return g_string_free(text, FALSE);
}

static bool copy_example(Substitution file, const char *folder, const Substitution *changes,
                         Problem *problem)
{
    g_autofree char *share = path_in(FOLDER_SHARE, NULL);
    g_autofree char *source = g_build_filename(share, "examples", file.from, NULL);
    g_autofree char *name = substitute(file.to, changes);
    g_autofree char *target = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(target);
    g_autofree char *example = NULL;
    if (file_load_text(source, EXAMPLE_MAX_BYTES, &example, NULL, problem) != FILE_OK)
        return false;
    g_autofree char *text = substitute(example, changes);
    return folder_make(parent, problem) &&
           file_create(target, text, strlen(text), problem) == FILE_OK;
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

bool starter_write(const Starter *starter, const char *folder, char id[ENTRY_ID_SIZE],
                   Problem *problem)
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
    /* C++ shares C's CMakeLists.txt. */
    bool is_cpp = starter == starter_for_language("cpp");
    /* In this order, none finds its word in what an earlier one wrote. */
    const Substitution changes[] = {{"LANGUAGES C)", is_cpp ? "LANGUAGES CXX)" : "LANGUAGES C)"},
                                    {"MODULE ai.c)", is_cpp ? "MODULE ai.cpp)" : "MODULE ai.c)"},
                                    {"starter", id},
                                    {"Starter", name},
                                    {"REQUIRED)", hint->str},
                                    {NULL, NULL}};
    for (size_t i = 0; i < STARTER_FILES_MAX && starter->files[i].from; i++)
        if (!copy_example(starter->files[i], folder, changes, problem))
            return false;
    return true;
}

char *starter_commands(const Starter *starter, const char *id)
{
    /* As Cargo names a library: with "lib" before it, but not on Windows. */
    g_autofree char *crate = g_strconcat(*PATH_PROGRAM_SUFFIX ? "" : "lib", id, NULL);
    const Substitution changes[] = {{"starter", id},
                                    {"{crate}", g_strdelimit(crate, "-", '_')},
                                    {"{suffix}", PATH_LIBRARY_SUFFIX},
                                    {NULL, NULL}};
    return substitute(starter->commands, changes);
}
