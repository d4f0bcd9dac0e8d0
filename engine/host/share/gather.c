#include "engine/host/share/gather.h"

#include "engine/base/i18n.h"
#include "engine/host/catalog/libraries.h"
#include "engine/host/catalog/programs.h"
#include "engine/os/paths.h"
#include "engine/theme/files.h"

#include <string.h>

typedef struct {
    const char *source; /* as the user named it */
    const char *root;   /* with links resolved */
    bool is_ai;
    GPtrArray *files;
    uint64_t entries, bytes;
    Problem *problem;
} Gathering;

static bool add_file(Gathering *gathering, const char *path, const char *name)
{
    FileInfo info;
    GString *content;
    if (!file_info(path, &info) || !info.is_regular)
        return FAIL(gathering->problem, _("%s is not a file"), path);
    gathering->bytes += info.size;
    if (!contents_allow_name(gathering->source, name, gathering->problem) ||
        !contents_allow_size(gathering->source, gathering->entries, gathering->bytes,
                             gathering->problem) ||
        file_load(path, info.size, &content, gathering->problem) != FILE_OK)
        return false;
    contents_add(gathering->files, name, g_string_free_to_bytes(content),
                 gathering->is_ai && g_file_test(path, G_FILE_TEST_IS_EXECUTABLE));
    return true;
}

static bool is_build_folder(const char *path, const char *name)
{
    g_autofree char *cache = g_build_filename(path, "CMakeCache.txt", NULL);
    return strcmp(name, "build") == 0 || g_str_has_prefix(name, "build-") ||
           strcmp(name, "target") == 0 || g_file_test(cache, G_FILE_TEST_EXISTS);
}

/* Several builds may have made a file of one name. The newest is kept. */
static void note_product(GHashTable *products, const char *name, const char *path)
{
    const char *other = g_hash_table_lookup(products, name);
    FileInfo ours, theirs;
    if (file_info(path, &ours) && ours.is_regular &&
        (!other || !file_info(other, &theirs) || ours.modified_ns > theirs.modified_ns))
        g_hash_table_insert(products, g_strdup(name), g_strdup(path));
}

/* In the folder itself, or in a release folder as Cargo and Visual Studio make them. */
static void find_products(GHashTable *products, const char *folder, int depth)
{
    g_autofree char *own_name = g_path_get_basename(folder);
    bool holds_products = depth == 0 || g_ascii_strcasecmp(own_name, "release") == 0;
    g_auto(GStrv) names = NULL;
    folder_names(folder, &names, NULL);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        bool is_program = program_is_gomocup(path) && g_file_test(path, G_FILE_TEST_IS_EXECUTABLE);
        if (g_file_test(path, G_FILE_TEST_IS_DIR) && depth < 2)
            find_products(products, path, depth + 1);
        else if (holds_products && (library_system(path) || is_program))
            note_product(products, *name, path);
    }
}

static bool add_products(Gathering *gathering, GHashTable *products)
{
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(products), (GCompareFunc)g_strcmp0);
    for (const GList *name = names; name; name = name->next, gathering->entries++)
        if (!add_file(gathering, g_hash_table_lookup(products, name->data), name->data))
            return false;
    return true;
}

static bool add_folder(Gathering *gathering, const char *prefix, GHashTable *products);

static bool add_entry(Gathering *gathering, const char *name, GHashTable *products)
{
    g_autofree char *path = g_build_filename(gathering->root, name, NULL);
    bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR), on_top = !strchr(name, '/');
    if (on_top && !is_folder && path_has_extension(name, ".zip"))
        return true;
    if (!theme_holds_path(gathering->root, path))
        return FAIL(gathering->problem, _("%s is refused: \"%s\" is a link that leaves its folder"),
                    gathering->source, name);
    if (gathering->is_ai && on_top && is_folder && is_build_folder(path, name)) {
        find_products(products, path, 0);
    } else if (gathering->is_ai && on_top && !is_folder &&
               (library_system(name) || program_is_gomocup(name))) {
        note_product(products, name, path);
    } else {
        return contents_allow_size(gathering->source, ++gathering->entries, 0,
                                   gathering->problem) &&
               contents_allow_name(gathering->source, name, gathering->problem) &&
               (is_folder ? add_folder(gathering, name, products)
                          : add_file(gathering, path, name));
    }
    return true;
}

static bool add_folder(Gathering *gathering, const char *prefix, GHashTable *products)
{
    g_autofree char *folder = g_build_filename(gathering->root, prefix, NULL);
    g_auto(GStrv) names = NULL;
    bool ok = folder_names(folder, &names, gathering->problem) == FILE_OK;
    for (char **name = names; ok && *name; name++) {
        g_autofree char *relative = g_build_path("/", prefix, *name, NULL);
        ok = **name == '.' || strcmp(*name, "__pycache__") == 0 ||
             contents_metadata_suffix(*name) > 0 || add_entry(gathering, relative, products);
    }
    return ok;
}

bool gather_folder(const char *folder, bool is_ai, GPtrArray *files, Problem *problem)
{
    g_autofree char *root = path_resolve(folder);
    if (!root)
        return FAIL(problem, _("%s is missing"), folder);
    g_autoptr(GHashTable) products = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Gathering gathering = {folder, root, is_ai, files, .problem = problem};
    return add_folder(&gathering, "", products) && add_products(&gathering, products);
}

bool gather_file(const char *path, GPtrArray *files, Problem *problem)
{
    g_autofree char *name = g_path_get_basename(path);
    return add_file(&(Gathering){path, NULL, true, files, .problem = problem}, path, name);
}
