#include "engine/host/catalog/catalog.h"

#include "engine/base/text.h"
#include "engine/host/catalog/module.h"
#include "engine/host/catalog/options.h"
#include "engine/host/catalog/probe.h"
#include "engine/host/catalog/programs.h"
#include "engine/host/catalog/stamp.h"
#include "engine/host/run/log.h"

#include <stdlib.h>
#include <string.h>

/* Probes share the processors, so too many at once would use up each other's time to load. */
enum { PROBES_AT_ONCE = 8, THEME_FOLDER_RANK = 1000 };

typedef struct {
    Catalog *catalog;
    const atomic_bool *stop;
    bool with_children;
    Origin origin; /* of the folder being read */
    int probe_count;
    Probe probes[PROBES_AT_ONCE];
} Scan;

typedef void (*Visitor)(void *context, const char *path);

static void each_file(const char *folder, Visitor visit, void *context)
{
    FolderList list;
    if (folder_list(folder, &list, NULL) != FILE_OK)
        return;
    for (size_t i = 0; i < list.count; i++)
        if (list.names[i][0] != '.')
            visit(context, path_join(folder, list.names[i]).text);
    folder_list_free(&list);
}

/* Returns the array, which may have moved. When memory runs out the item is left out. */
static void *append(void *array, int *count, const void *item, size_t size)
{
    char *grown = realloc(array, size * (*count + 1));
    if (!grown)
        return array;
    memcpy(grown + size * (*count)++, item, size);
    return grown;
}

static void refuse_as(Catalog *catalog, const char *path, FaultKind kind, const Problem *reason)
{
    Refusal refusal = {.kind = kind};
    text_copy_clean(refusal.path, sizeof refusal.path, path);
    text_copy_clean(refusal.reason.text, sizeof refusal.reason.text, reason->text);
    catalog->refusals =
        append(catalog->refusals, &catalog->refusal_count, &refusal, sizeof refusal);
}

static void refuse(Catalog *catalog, const char *path, const Problem *reason)
{
    refuse_as(catalog, path, FAULT_LOAD, reason);
}

/* `holder` is the path of the entry that has the id already, or NULL. */
static bool claim_id(Scan *scan, const char *id, const char *path, const char *holder)
{
    Problem reason;
    if (scan->origin != ORIGIN_BUNDLED && entry_id_is_reserved(id))
        problem_set(&reason, "%s cannot be used: the id \"%s\" is reserved for the game's own",
                    path_basename(path), id);
    else if (holder)
        problem_set(&reason, "%s is not used: the id \"%s\" is already taken by %s",
                    path_basename(path), id, holder);
    else
        return true;
    refuse(scan->catalog, path, &reason);
    return false;
}

static void add_ai(Scan *scan, const AiEntry *ai)
{
    Catalog *catalog = scan->catalog;
    const AiEntry *holder = catalog_find_ai(catalog, ai->id);
    if (claim_id(scan, ai->id, ai->path, holder ? holder->path : NULL))
        catalog->ais = append(catalog->ais, &catalog->ai_count, ai, sizeof *ai);
}

static void add_theme(Scan *scan, const ThemeEntry *theme)
{
    Catalog *catalog = scan->catalog;
    const ThemeEntry *holder = catalog_find_theme(catalog, theme->id);
    if (claim_id(scan, theme->id, theme->path, holder ? holder->path : NULL))
        catalog->themes = append(catalog->themes, &catalog->theme_count, theme, sizeof *theme);
}

static void finish_probes(Scan *scan)
{
    for (int p = 0; p < scan->probe_count; p++) {
        Probe *probe = &scan->probes[p];
        Manifest *manifest = probe_finish(probe);
        if (!manifest && !stop_is_set(scan->stop))
            refuse_as(scan->catalog, probe->path, probe->fault.kind, &probe->fault.problem);
        for (int i = 0; manifest && i < manifest->ai_count; i++)
            add_ai(scan, &manifest->ais[i]);
        for (int i = 0; manifest && i < manifest->theme_count; i++)
            add_theme(scan, &manifest->themes[i]);
        free(manifest);
    }
    scan->probe_count = 0;
}

static bool is_library(const char *path)
{
    return path_has_extension(path, PATH_LIBRARY_SUFFIX) && !folder_exists(path);
}

static void visit_library(void *context, const char *path)
{
    Scan *scan = context;
    if (!is_library(path) || stop_is_set(scan->stop))
        return;
    probe_begin(&scan->probes[scan->probe_count++], path, scan->origin, scan->stop);
    if (scan->probe_count == PROBES_AT_ONCE)
        finish_probes(scan);
}

static void add_program(Scan *scan, const char *path, const char *id)
{
    AiEntry ai;
    Problem reason;
    if (program_entry(path, id, scan->origin, &ai, &reason))
        add_ai(scan, &ai);
    else
        refuse(scan->catalog, path, &reason);
}

static void visit_program(void *scan, const char *path)
{
    if (program_is_gomocup(path) && !folder_exists(path))
        add_program(scan, path, NULL);
}

/* An engine that comes with data files may have a folder to itself. */
static void visit_program_or_folder(void *scan, const char *path)
{
    visit_program(scan, path);
    each_file(path, visit_program, scan);
}

static void found_theme_folder(void *context, const ThemeFolder *found)
{
    Scan *scan = context;
    ThemeEntry theme = {.origin = scan->origin, .rank = THEME_FOLDER_RANK, .is_folder = true};
    text_copy(theme.id, sizeof theme.id, found->id);
    text_copy(theme.path, sizeof theme.path, found->folder);
    text_copy_clean(theme.name, sizeof theme.name, found->name);
    text_copy_clean(theme.description, sizeof theme.description, found->description);
    add_theme(scan, &theme);
    if (found->problem) {
        Problem reason;
        problem_set(&reason, "%s", found->problem);
        refuse(scan->catalog, found->folder, &reason);
    }
}

static void scan_bundled(Scan *scan)
{
    scan->origin = ORIGIN_BUNDLED;
    for (const char *const *id = BUNDLED_PLUGIN_IDS; *id; id++) {
        Path path = bundled_plugin_path(*id);
        Problem reason;
        problem_set(&reason, "%s, which comes with the game, is missing from %s",
                    path_basename(path.text), path_bundled_folder().text);
        if (!file_exists(path.text))
            refuse(scan->catalog, path.text, &reason);
    }
    each_file(path_bundled_folder().text, visit_library, scan);
    finish_probes(scan);
}

static void scan_folders(Scan *scan, Origin origin, const char *plugins, const char *themes)
{
    scan->origin = origin;
    each_file(plugins, visit_program_or_folder, scan);
    const ThemeFolders *folders;
    Module *reader = folder_exists(themes) ? module_open_theme_folders(&folders, NULL) : NULL;
    if (reader)
        folders->list(themes, found_theme_folder, scan);
    module_close(reader);
    /* Last, so that a full scan takes no id away from an entry of a quick one. */
    if (scan->with_children)
        each_file(plugins, visit_library, scan);
    finish_probes(scan);
}

static int compare(int32_t rank_a, const char *id_a, int32_t rank_b, const char *id_b)
{
    return rank_a != rank_b ? (rank_a < rank_b ? -1 : 1) : strcmp(id_a, id_b);
}

static int compare_ais(const void *left, const void *right)
{
    const AiEntry *a = left, *b = right;
    return compare(a->rank, a->id, b->rank, b->id);
}

static int compare_themes(const void *left, const void *right)
{
    const ThemeEntry *a = left, *b = right;
    return compare(a->rank, a->id, b->rank, b->id);
}

static void finish_catalog(Catalog *catalog, const Settings *settings)
{
    if (catalog->ais)
        qsort(catalog->ais, catalog->ai_count, sizeof *catalog->ais, compare_ais);
    if (catalog->themes)
        qsort(catalog->themes, catalog->theme_count, sizeof *catalog->themes, compare_themes);
    for (int i = 0; settings && catalog->ais && i < catalog->ai_count; i++) {
        SettingsWarnings warnings;
        options_apply(&catalog->ais[i], settings, &warnings);
        for (int w = 0; w < warnings.count; w++)
            refuse(catalog, settings->path, &warnings.items[w]);
    }
}

static Path user_folder(const char *name)
{
    return path_join(path_data_folder().text, name);
}

static void run_scan(Scan *scan, const Settings *settings)
{
    *scan->catalog = (Catalog){0};
    scan_bundled(scan);
    scan->origin = ORIGIN_SETTINGS;
    for (int i = 0; settings && i < settings->program_count; i++)
        add_program(scan, settings->programs[i].path, settings->programs[i].id);
    scan_folders(scan, ORIGIN_USER, user_folder("plugins").text, user_folder("themes").text);
    scan_folders(scan, ORIGIN_SYSTEM, path_system_plugins_folder().text,
                 path_system_themes_folder().text);
    finish_catalog(scan->catalog, settings);
}

void catalog_scan_quick(Catalog *catalog, const Settings *settings)
{
    run_scan(&(Scan){.catalog = catalog}, settings);
}

void catalog_scan(Catalog *catalog, const Settings *settings, const atomic_bool *stop)
{
    run_scan(&(Scan){.catalog = catalog, .stop = stop, .with_children = true}, settings);
}

void catalog_free(Catalog *catalog)
{
    free(catalog->ais);
    free(catalog->themes);
    free(catalog->refusals);
    *catalog = (Catalog){0};
}

const AiEntry *catalog_find_ai(const Catalog *catalog, const char *id)
{
    for (int i = 0; i < catalog->ai_count; i++)
        if (text_equal_nocase(catalog->ais[i].id, id))
            return &catalog->ais[i];
    return NULL;
}

const ThemeEntry *catalog_find_theme(const Catalog *catalog, const char *id)
{
    for (int i = 0; i < catalog->theme_count; i++)
        if (text_equal_nocase(catalog->themes[i].id, id))
            return &catalog->themes[i];
    return NULL;
}

/* Only what a scan would find counts: engines write logs and books beside themselves. */
static void stamp_program(void *total, const char *path)
{
    if (program_is_gomocup(path) && !folder_exists(path))
        *(uint64_t *)total += file_stamp(path);
}

static void stamp_plugin(void *total, const char *path)
{
    if (is_library(path))
        *(uint64_t *)total += file_stamp(path);
    stamp_program(total, path);
    each_file(path, stamp_program, total);
}

static void stamp_theme(void *total, const char *path)
{
    *(uint64_t *)total += file_stamp(path_join(path, "theme.cfg").text);
}

uint64_t catalog_stamp(void)
{
    uint64_t total = 0;
    each_file(user_folder("plugins").text, stamp_plugin, &total);
    each_file(path_system_plugins_folder().text, stamp_plugin, &total);
    each_file(user_folder("themes").text, stamp_theme, &total);
    each_file(path_system_themes_folder().text, stamp_theme, &total);
    return total;
}
