#include "engine/host/share/install.h"

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/host/catalog/libraries.h"
#include "engine/host/catalog/probe.h"
#include "engine/host/catalog/programs.h"
#include "engine/host/catalog/themes.h"
#include "engine/os/file.h"
#include "engine/os/paths.h"
#include "engine/theme/install.h"

#include <string.h>

/* Beside the folders that are scanned, and so on their disk. */
#define STAGING_FOLDER ".unpacking"
#define STAGING_LOCK ".unpacking.lock"

/* The name of the other system, if the file is a plugin or a program that runs only there. */
static const char *foreign_system(const PackedFile *file)
{
    gsize size;
    const char *bytes = g_bytes_get_data(file->content, &size);
    if (package_file_is_plugin(file))
        return library_is_foreign(file->name) ? library_system(file->name) : NULL;
    if (!package_file_is_program(file) || size < 4)
        return NULL;
    if (*PATH_PROGRAM_SUFFIX)
        return memcmp(bytes, "\177ELF", 4) == 0 ? "Linux" : NULL;
    return memcmp(bytes, "MZ", 2) == 0 ? "Windows" : NULL;
}

/* The files for this system, which the package still owns. Returns false if none of them runs. */
static bool choose_files(const Package *package, GPtrArray *chosen, Problem *left_out)
{
    bool runs = false;
    for (guint i = 0; i < package->files->len; i++) {
        PackedFile *file = package->files->pdata[i];
        const char *system = foreign_system(file);
        if (system) {
            library_refuse_foreign(file->name, system, left_out);
            continue;
        }
        g_ptr_array_add(chosen, file);
        runs = runs || package_file_is_plugin(file) || package_file_is_program(file);
    }
    return runs;
}

static char *target_of(const Package *package)
{
    g_autofree char *plugins = path_in(FOLDER_DATA, "plugins");
    return g_build_filename(plugins, package->name, NULL);
}

bool install_question(const Package *package, Problem *question, Problem *problem)
{
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    g_autofree char *target = target_of(package);
    g_auto(GStrv) older = library_list_read(target);
    Problem cause;
    if (!choose_files(package, chosen, &cause))
        return FAIL(problem, _("%s is refused: %s"), package->source, cause.text);
    if (!older && g_file_test(target, G_FILE_TEST_EXISTS))
        return FAIL(problem, _("%s cannot be installed: %s is in its way"), package->source,
                    target);
    problem_set(
        question,
        older ? _("\"%s\" is a program. It can do anything that you can on this computer, so "
                  "install it only if you trust its author. It replaces the one of that name.")
              : _("\"%s\" is a program. It can do anything that you can on this computer, so "
                  "install it only if you trust its author."),
        package->name);
    return true;
}

static bool install_theme(const Package *package, const char *staged, const atomic_bool *stop,
                          Installed *installed, Problem *problem)
{
    g_autofree char *themes = path_in(FOLDER_DATA, "themes");
    ThemeEntry theme;
    Look look;
    if (!contents_write(package->files, staged, false, problem) ||
        !theme_entry_of_folder(staged, &theme, problem) ||
        !theme_load(&theme, ART_WHOLE, stop, &look, problem))
        return false;
    if (look.warnings)
        problem_set(&installed->note, "%s", look.warnings[0]);
    look_free(&look);
    installed->is_theme = true;
    return theme_install(staged, themes, installed->id, problem);
}

typedef struct {
    Catalog catalog;
    const char *target; /* whose ids are about to be free */
    Installed *installed;
} IdClaims;

static bool lies_in(const char *path, const char *folder)
{
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *real_parent = path_resolve(parent);
    g_autofree char *real_folder = path_resolve(folder);
    return real_folder && g_strcmp0(real_parent, real_folder) == 0;
}

static bool claim(IdClaims *claims, const char *id, bool is_theme, Problem *problem)
{
    const AiEntry *ai = is_theme ? NULL : catalog_find_ai(&claims->catalog, id);
    const ThemeEntry *theme = is_theme ? catalog_find_theme(&claims->catalog, id) : NULL;
    const char *holder = ai && ai->origin != ORIGIN_SYSTEM ? ai->path : NULL;
    if (theme && theme->origin != ORIGIN_SYSTEM)
        holder = theme->path;
    if (entry_id_is_reserved(id))
        return FAIL(problem, _("the id \"%s\" is reserved for the game's own"), id);
    if (holder && !lies_in(holder, claims->target))
        return FAIL(problem, _("the id \"%s\" is already taken by %s"), id, holder);
    if (!claims->installed->id[0]) {
        text_copy(claims->installed->id, ENTRY_ID_SIZE, id);
        claims->installed->is_theme = is_theme;
    }
    return true;
}

static bool claim_library(IdClaims *claims, const char *path, const atomic_bool *stop,
                          Problem *problem)
{
    Probe probe;
    probe_begin(&probe, path, ORIGIN_USER, stop);
    g_autofree Manifest *manifest = probe_finish(&probe);
    bool ok = manifest || FAIL(problem, "%s", probe.fault.problem.text);
    for (int i = 0; ok && i < manifest->ai_count; i++)
        ok = claim(claims, manifest->ais[i].id, false, problem);
    for (int i = 0; ok && i < manifest->theme_count; i++)
        ok = claim(claims, manifest->themes[i].id, true, problem);
    return ok;
}

/* Adds the plugins' names to `libraries`. */
static bool claim_ids(IdClaims *claims, const GPtrArray *files, const char *staged,
                      const atomic_bool *stop, GPtrArray *libraries, Problem *problem)
{
    bool ok = true;
    for (guint i = 0; ok && i < files->len; i++) {
        const PackedFile *file = files->pdata[i];
        g_autofree char *path = g_build_filename(staged, file->name, NULL);
        AiEntry ai;
        if (package_file_is_plugin(file)) {
            g_ptr_array_add(libraries, file->name);
            ok = claim_library(claims, path, stop, problem);
        } else if (package_file_is_program(file)) {
            ok = program_entry(path, NULL, ORIGIN_USER, &ai, problem) &&
                 claim(claims, ai.id, false, problem);
        }
    }
    return ok &&
           (claims->installed->id[0] || FAIL(problem, "%s", _("it lists no AI and no theme")));
}

/* An older version is put aside, with whatever it has learnt, until the next one comes. */
static bool move_into_place(const Package *package, const char *staged, const char *target,
                            Problem *problem)
{
    g_autofree char *plugins = g_path_get_dirname(target);
    g_autofree char *aside = g_strconcat(plugins, "/.", package->name, ".old", NULL);
    if (!g_file_test(target, G_FILE_TEST_EXISTS))
        return folder_make(plugins, problem) && file_rename(staged, target, problem);
    if (!folder_remove_tree(aside, problem) || !file_rename(target, aside, problem))
        return false;
    if (file_rename(staged, target, problem))
        return true;
    file_rename(aside, target, NULL);
    return false;
}

static bool install_ai(const Package *package, const char *staged, const atomic_bool *stop,
                       Installed *installed, Problem *problem)
{
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    g_autoptr(GPtrArray) libraries = g_ptr_array_new();
    g_autofree char *target = target_of(package);
    if (!install_question(package, NULL, problem) ||
        !choose_files(package, chosen, &installed->note) ||
        !contents_write(chosen, staged, true, problem))
        return false;
    IdClaims claims = {.target = target, .installed = installed};
    catalog_scan(&claims.catalog, NULL, stop);
    Problem cause;
    bool ok = claim_ids(&claims, chosen, staged, stop, libraries, &cause);
    catalog_free(&claims.catalog);
    if (!ok)
        return FAIL(problem, _("%s is refused: %s"), package->source, cause.text);
    return library_list_write(staged, libraries, problem) &&
           move_into_place(package, staged, target, problem);
}

/* The user knows the package, and not where it was unpacked. */
static void name_source(Problem *problem, const char *staged, const Package *package)
{
    g_autoptr(GString) text = g_string_new(problem->text);
    g_string_replace(text, staged, package->source, 0);
    problem_set(problem, "%s", text->str);
}

bool install_package(const Package *package, const atomic_bool *stop, Installed *installed,
                     Problem *problem)
{
    *installed = (Installed){0};
    g_autofree char *data = path_in(FOLDER_DATA, NULL);
    g_autofree char *lock_path = path_in(FOLDER_DATA, STAGING_LOCK);
    g_autofree char *staging = path_in(FOLDER_DATA, STAGING_FOLDER);
    g_autofree char *staged = g_build_filename(staging, package->name, NULL);
    FileLock *lock;
    FileStatus status =
        folder_make(data, problem) ? file_lock(lock_path, &lock, problem) : FILE_FAILED;
    if (status == FILE_EXISTS)
        return FAIL(problem, "%s", _("Something else is being installed. Try again in a moment."));
    if (status != FILE_OK)
        return false;
    bool done =
        folder_remove_tree(staging, problem) &&
        (package->is_ai ? install_ai : install_theme)(package, staged, stop, installed, problem);
    folder_remove_tree(staging, NULL);
    file_unlock(lock);
    name_source(done ? &installed->note : problem, staged, package);
    return done;
}
