#include "game/cli/tournament/roster.h"

#include "engine/host/catalog/programs.h"
#include "engine/host/catalog/resolve.h"
#include "engine/os/file.h"
#include "engine/os/paths.h"

typedef struct {
    Roster *roster;
    GPtrArray *labels; /* by entrant */
    const Settings *settings;
    Terms terms;
    Problem *problem;
} Reading;

typedef bool FileTest(const char *path);

static bool add(Reading *reading, const Entrant *entrant, const char *label)
{
    if (reading->labels->len == ENTRANTS_MAX)
        return FAIL(reading->problem, "%s is one too many: a tournament has up to %d AIs", label,
                    ENTRANTS_MAX);
    g_array_append_vals(reading->roster->entrants, entrant, 1);
    g_ptr_array_add(reading->labels, g_strdup(label));
    return true;
}

static bool add_named(Reading *reading, const char *spec)
{
    Entrant entrant = {0};
    if (!ai_resolve_even_broken(spec, reading->settings, &entrant.ai, &entrant.load_fault))
        return FAIL(reading->problem, "%s", entrant.load_fault.problem.text);
    return ai_plays(&entrant.ai, reading->terms, reading->problem) && add(reading, &entrant, spec);
}

/* One student's slip must not stop the class. */
static bool add_found(Reading *reading, const char *path, const char *label)
{
    Entrant entrant = {0};
    Fault *fault = &entrant.load_fault;
    if (!ai_resolve_even_broken(path, reading->settings, &entrant.ai, fault))
        fault->kind = FAULT_LOAD;
    if (fault->kind != FAULT_NONE) {
        entry_copy_label(entrant.ai.name, sizeof entrant.ai.name, label);
        entry_copy_label(entrant.ai.path, sizeof entrant.ai.path, path);
    } else if (!ai_plays(&entrant.ai, reading->terms, &fault->problem)) {
        fault->kind = FAULT_REFUSED;
    }
    return add(reading, &entrant, label);
}

static bool is_library(const char *path)
{
    return path_has_extension(path, PATH_LIBRARY_SUFFIX);
}

static bool is_python(const char *path)
{
    return path_has_extension(path, ".py");
}

static bool is_main_script(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return g_ascii_strcasecmp(name, "main.py") == 0;
}

/* Hidden, or left by Python or by a Mac's zip. */
static bool is_clutter(const char *name)
{
    return *name == '.' || g_str_equal(name, "__pycache__") || g_str_equal(name, "__MACOSX");
}

/* Unpacking a zip of a folder often gives a folder that holds only that one. */
static char *unwrapped(const char *folder)
{
    g_auto(GStrv) names = NULL;
    folder_names(folder, &names, NULL);
    const char *only = NULL;
    int count = 0;
    for (char **name = names; *name; name++)
        if (!is_clutter(*name) && ++count == 1)
            only = *name;
    g_autofree char *inner = count == 1 ? g_build_filename(folder, only, NULL) : NULL;
    return g_strdup(inner && g_file_test(inner, G_FILE_TEST_IS_DIR) ? inner : folder);
}

static GPtrArray *files_in(const char *folder, const char *below, FileTest *test)
{
    g_autofree char *place = g_build_filename(folder, below, NULL);
    g_auto(GStrv) names = NULL;
    folder_names(place, &names, NULL);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_build_filename(place, *name, NULL);
        if (**name != '.' && g_file_test(path, G_FILE_TEST_IS_REGULAR) && test(path))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    return paths;
}

/* A folder with one AI, and perhaps its sources and data. */
static bool add_project(Reading *reading, const char *folder, const char *label)
{
    static const struct {
        const char *below;
        FileTest *test;
    } PLACES[] = {{"", program_is_gomocup},       {"", is_library},
                  {"build", program_is_gomocup},  {"build", is_library},
                  {"target/release", is_library}, {"target/debug", is_library},
                  {"", is_main_script},           {"", is_python}};
    const char *why = "it holds no built AI";
    g_autofree char *inner = unwrapped(folder);
    for (size_t i = 0; i < G_N_ELEMENTS(PLACES); i++) {
        g_autoptr(GPtrArray) paths = files_in(folder, PLACES[i].below, PLACES[i].test);
        if (paths->len == 0) {
            g_ptr_array_unref(paths);
            paths = files_in(inner, PLACES[i].below, PLACES[i].test);
        }
        if (paths->len == 1)
            return add_found(reading, paths->pdata[0], label);
        if (paths->len > 1) {
            why = "several files in it may be the AI, so name the one that is";
            break;
        }
    }
    g_ptr_array_add(reading->roster->warnings, g_strdup_printf("%s is left out: %s", folder, why));
    return true;
}

static bool is_project(const char *folder)
{
    g_autofree char *cmake = g_build_filename(folder, "CMakeLists.txt", NULL);
    g_autofree char *cargo = g_build_filename(folder, "Cargo.toml", NULL);
    return g_file_test(cmake, G_FILE_TEST_EXISTS) || g_file_test(cargo, G_FILE_TEST_EXISTS);
}

static bool add_folder_entry(Reading *reading, const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (is_clutter(name))
        return true;
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return add_project(reading, path, name);
    if (path_has_extension(path, ".zip"))
        g_ptr_array_add(reading->roster->warnings,
                        g_strdup_printf("%s is left out: unpack it first", path));
    /* A library for the other system is entered, so that the reason is shown. */
    bool is_ai = path_has_extension(path, ".so") || path_has_extension(path, ".dll") ||
                 is_python(path) || program_is_gomocup(path);
    return !is_ai || add_found(reading, path, name);
}

static bool add_folder(Reading *reading, const char *folder)
{
    unsigned before = reading->labels->len;
    g_auto(GStrv) names = NULL;
    if (folder_names(folder, &names, reading->problem) != FILE_OK)
        return false;
    bool single = is_project(folder);
    if (single && !add_project(reading, folder, folder))
        return false;
    for (char **name = names; *name && !single; name++)
        if (!add_folder_entry(reading, folder, *name))
            return false;
    return reading->labels->len > before || FAIL(reading->problem, "there is no AI in %s", folder);
}

/* An id wins over a folder of that name, as it does everywhere. */
static bool names_folder(const Reading *reading, const char *spec)
{
    AiEntry ai;
    return g_file_test(spec, G_FILE_TEST_IS_DIR) && !ai_resolve(spec, reading->settings, &ai, NULL);
}

bool roster_read(Roster *roster, const char *const *specs, const Settings *settings, Terms terms,
                 Problem *problem)
{
    *roster = (Roster){g_array_new(FALSE, FALSE, sizeof(Entrant)),
                       g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    Reading reading = {roster, labels, settings, terms, problem};
    for (; *specs; specs++)
        if (!(names_folder(&reading, *specs) ? add_folder : add_named)(&reading, *specs))
            return false;
    if (labels->len < 2)
        return FAIL(problem, "a tournament needs at least two AIs");
    entrants_name(&g_array_index(roster->entrants, Entrant, 0), (const char *const *)labels->pdata,
                  (int)labels->len);
    return true;
}

void roster_free(Roster *roster)
{
    g_array_unref(roster->entrants);
    g_ptr_array_unref(roster->warnings);
}
