#include "engine/host/catalog/catalog.h"

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/host/catalog/libraries.h"
#include "engine/host/catalog/module.h"
#include "engine/host/catalog/options.h"
#include "engine/host/catalog/probe.h"
#include "engine/host/catalog/programs.h"
#include "engine/host/catalog/stamp.h"
#include "engine/os/file.h"
#include "engine/os/paths.h"
#include "engine/theme/files.h"

#include <stdlib.h>
#include <string.h>

/* Probes share the processors, so too many at once would use up each other's time to load. */
enum { PROBES_AT_ONCE = 8, BUNDLED_FOLDER_RANK = 400, THEME_FOLDER_RANK = 1000 };

typedef struct {
    Catalog *catalog;
    const atomic_bool *stop;
    bool with_children;
    Origin origin; /* of the folder being read */
    int probe_count;
    Probe probes[PROBES_AT_ONCE];
} CatalogScan;

typedef void (*Visitor)(void *context, const char *path);

static void each_file(const char *folder, Visitor visit, void *context)
{
    g_auto(GStrv) names = NULL;
    folder_names(folder, &names, NULL);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        if (**name != '.')
            visit(context, path);
    }
}

/* The path itself, or the plugins of a package that is installed there. */
static void each_plugin_file(const char *path, Visitor visit, void *context)
{
    g_auto(GStrv) names = library_list_read(path);
    if (!names)
        visit(context, path);
    for (char **name = names; name && *name; name++) {
        g_autofree char *library = g_build_filename(path, *name, NULL);
        visit(context, library);
    }
}

/* Returns the array, which may have moved. */
static void *append(void *array, int *count, const void *item, size_t size)
{
    char *grown = g_realloc_n(array, (size_t)*count + 1, size);
    memcpy(grown + size * (size_t)(*count)++, item, size);
    return grown;
}

static bool is_folder(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

static void refuse_as(Catalog *catalog, const char *path, FaultKind kind, const Problem *reason)
{
    Refusal refusal = {.reason = *reason, .kind = kind};
    entry_copy_label(refusal.path, sizeof refusal.path, path);
    catalog->refusals =
        append(catalog->refusals, &catalog->refusal_count, &refusal, sizeof refusal);
}

static void refuse(Catalog *catalog, const char *path, const Problem *reason)
{
    refuse_as(catalog, path, FAULT_LOAD, reason);
}

/* `holder` is the path of the entry that has the id already, or NULL. */
static bool claim_id(CatalogScan *scan, const char *id, const char *path, const char *holder)
{
    Problem reason;
    g_autofree char *name = g_path_get_basename(path);
    if (scan->origin != ORIGIN_BUNDLED && entry_id_is_reserved(id))
        problem_set(&reason, _("%s cannot be used: the id \"%s\" is reserved for the game's own"),
                    name, id);
    else if (holder)
        problem_set(&reason, _("%s is not used: the id \"%s\" is already taken by %s"), name, id,
                    holder);
    else
        return true;
    refuse(scan->catalog, path, &reason);
    return false;
}

static void add_ai(CatalogScan *scan, const AiEntry *ai)
{
    Catalog *catalog = scan->catalog;
    const AiEntry *holder = catalog_find_ai(catalog, ai->id);
    if (claim_id(scan, ai->id, ai->path, holder ? holder->path : NULL))
        catalog->ais = append(catalog->ais, &catalog->ai_count, ai, sizeof *ai);
}

static void add_theme(CatalogScan *scan, const ThemeEntry *theme)
{
    Catalog *catalog = scan->catalog;
    const ThemeEntry *holder = catalog_find_theme(catalog, theme->id);
    if (claim_id(scan, theme->id, theme->path, holder ? holder->path : NULL))
        catalog->themes = append(catalog->themes, &catalog->theme_count, theme, sizeof *theme);
}

static void finish_probes(CatalogScan *scan)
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
        g_free(manifest);
    }
    scan->probe_count = 0;
}

static bool is_library(const char *path)
{
    return path_has_extension(path, PATH_LIBRARY_SUFFIX) && !is_folder(path);
}

static void visit_library(void *context, const char *path)
{
    CatalogScan *scan = context;
    if (!is_library(path) || stop_is_set(scan->stop))
        return;
    probe_begin(&scan->probes[scan->probe_count++], path, scan->origin, scan->stop);
    if (scan->probe_count == PROBES_AT_ONCE)
        finish_probes(scan);
}

static void visit_plugin(void *scan, const char *path)
{
    each_plugin_file(path, visit_library, scan);
}

/* One that lies beside its twin for this system is no surprise. */
static void visit_foreign_library(void *context, const char *path)
{
    if (!library_is_foreign(path) || is_folder(path))
        return;
    g_autofree char *twin =
        g_strdup_printf("%.*s%s", (int)(strrchr(path, '.') - path), path, PATH_LIBRARY_SUFFIX);
    g_autofree char *name = g_path_get_basename(path);
    Problem reason;
    library_refuse_foreign(name, library_system(path), &reason);
    if (!g_file_test(twin, G_FILE_TEST_EXISTS))
        refuse(((CatalogScan *)context)->catalog, path, &reason);
}

static void add_program(CatalogScan *scan, const char *path, const char *id)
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
    if (program_is_gomocup(path) && !is_folder(path))
        add_program(scan, path, NULL);
}

/* An engine that comes with data files may have a folder to itself. */
static void visit_program_or_folder(void *scan, const char *path)
{
    visit_program(scan, path);
    each_file(path, visit_program, scan);
    each_plugin_file(path, visit_foreign_library, scan);
}

static void found_theme_folder(void *context, const ThemeFolder *found)
{
    CatalogScan *scan = context;
    ThemeEntry theme = {.origin = scan->origin, .is_folder = true};
    theme.rank = scan->origin == ORIGIN_BUNDLED ? BUNDLED_FOLDER_RANK : THEME_FOLDER_RANK;
    text_copy(theme.extends, sizeof theme.extends, found->extends);
    text_copy(theme.id, sizeof theme.id, found->id);
    Problem reason;
    if (!entry_copy_path(theme.path, found->folder, &reason)) {
        refuse(scan->catalog, found->folder, &reason);
        return;
    }
    entry_copy_label(theme.name, sizeof theme.name, found->name);
    entry_copy_label(theme.description, sizeof theme.description, found->description);
    add_theme(scan, &theme);
    if (found->problem) {
        problem_set(&reason, "%s", found->problem);
        refuse(scan->catalog, found->folder, &reason);
    }
}

static void scan_bundled(CatalogScan *scan)
{
    scan->origin = ORIGIN_BUNDLED;
    g_autofree char *folder = path_in(FOLDER_PRIVATE, "bundled");
    for (const char *const *id = BUNDLED_PLUGIN_IDS; *id; id++) {
        g_autofree char *path = bundled_plugin_path(*id);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            continue;
        g_autofree char *name = g_path_get_basename(path);
        Problem reason;
        problem_set(&reason, _("%s, which comes with the game, is missing from %s"), name, folder);
        refuse(scan->catalog, path, &reason);
    }
    each_file(folder, visit_library, scan);
    finish_probes(scan);
}

static char *plugins_folder(Origin origin)
{
    return path_in(origin == ORIGIN_USER ? FOLDER_DATA : FOLDER_PRIVATE, "plugins");
}

static char *themes_folder(Origin origin)
{
    return path_in(origin == ORIGIN_USER ? FOLDER_DATA : FOLDER_SHARE, "themes");
}

static void scan_theme_folders(CatalogScan *scan, const char *parent)
{
    const ThemeFolders *folders;
    Module *reader = is_folder(parent) ? module_open_theme_folders(&folders, NULL) : NULL;
    if (reader)
        folders->list(parent, found_theme_folder, scan);
    module_close(reader);
}

static void scan_folders(CatalogScan *scan, Origin origin)
{
    g_autofree char *plugins = plugins_folder(origin);
    g_autofree char *themes = themes_folder(origin);
    scan->origin = origin;
    each_file(plugins, visit_program_or_folder, scan);
    scan_theme_folders(scan, themes);
    /* Last, so that a full scan takes no id away from an entry of a quick one. */
    if (scan->with_children)
        each_file(plugins, visit_plugin, scan);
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

static void run_scan(CatalogScan *scan, const Settings *settings)
{
    *scan->catalog = (Catalog){0};
    scan_bundled(scan);
    scan->origin = ORIGIN_SETTINGS;
    for (int i = 0; settings && i < settings->program_count; i++)
        add_program(scan, settings->programs[i].path, settings->programs[i].id);
    scan_folders(scan, ORIGIN_USER);
    scan_folders(scan, ORIGIN_SYSTEM);
    /* Last, since people may have given these ids to their own themes before the game had them. */
    g_autofree char *bundled_themes = path_in(FOLDER_SHARE, THEME_BUNDLED_FOLDERS);
    scan->origin = ORIGIN_BUNDLED;
    scan_theme_folders(scan, bundled_themes);
    finish_catalog(scan->catalog, settings);
}

void catalog_scan_quick(Catalog *catalog, const Settings *settings)
{
    run_scan(&(CatalogScan){.catalog = catalog}, settings);
}

void catalog_scan(Catalog *catalog, const Settings *settings, const atomic_bool *stop)
{
    run_scan(&(CatalogScan){.catalog = catalog, .stop = stop, .with_children = true}, settings);
}

void catalog_free(Catalog *catalog)
{
    g_free(catalog->ais);
    g_free(catalog->themes);
    g_free(catalog->refusals);
    *catalog = (Catalog){0};
}

const AiEntry *catalog_find_ai(const Catalog *catalog, const char *id)
{
    for (int i = 0; i < catalog->ai_count; i++)
        if (g_ascii_strcasecmp(catalog->ais[i].id, id) == 0)
            return &catalog->ais[i];
    return NULL;
}

const ThemeEntry *catalog_find_theme(const Catalog *catalog, const char *id)
{
    for (int i = 0; i < catalog->theme_count; i++)
        if (g_ascii_strcasecmp(catalog->themes[i].id, id) == 0)
            return &catalog->themes[i];
    return NULL;
}

/* Only what a scan would find counts: engines write logs and books beside themselves. */
static void stamp_program(void *total, const char *path)
{
    if (program_is_gomocup(path) && !is_folder(path))
        *(uint64_t *)total += file_stamp(path);
}

static void stamp_file(void *total, const char *path)
{
    if (library_system(path))
        *(uint64_t *)total += file_stamp(path);
    stamp_program(total, path);
}

static void stamp_plugin(void *total, const char *path)
{
    stamp_file(total, path);
    each_file(path, stamp_file, total);
}

static void stamp_theme(void *total, const char *path)
{
    g_autofree char *config = g_build_filename(path, "theme.cfg", NULL);
    *(uint64_t *)total += file_stamp(config);
}

uint64_t catalog_stamp(void)
{
    uint64_t total = 0;
    for (Origin origin = ORIGIN_USER; origin <= ORIGIN_SYSTEM; origin++) {
        g_autofree char *plugins = plugins_folder(origin);
        g_autofree char *themes = themes_folder(origin);
        each_file(plugins, stamp_plugin, &total);
        each_file(themes, stamp_theme, &total);
    }
    return total;
}
