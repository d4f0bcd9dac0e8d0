#include "engine/host/share/package.h"

#include "engine/base/i18n.h"
#include "engine/host/catalog/libraries.h"
#include "engine/host/catalog/programs.h"
#include "engine/host/share/archive.h"
#include "engine/host/share/gather.h"
#include "engine/os/paths.h"
#include "engine/theme/files.h"
#include "engine/theme/install.h"

#include <string.h>

bool package_is_file(const char *path)
{
    return archive_is_zip(path) || library_system(path) || program_is_gomocup(path);
}

void package_free(Package *package)
{
    g_free(package->source);
    g_free(package->name);
    g_ptr_array_unref(package->files);
    g_free(package);
}

bool package_file_is_plugin(const PackedFile *file)
{
    static const char ENTRY[] = "fiveline_plugin_entry";
    gsize size;
    const char *bytes = g_bytes_get_data(file->content, &size);
    if (strchr(file->name, '/') || !library_system(file->name))
        return false;
    for (size_t at = 0; at + sizeof ENTRY <= size; at++)
        if (bytes[at] == ENTRY[0] && memcmp(bytes + at, ENTRY, sizeof ENTRY) == 0)
            return true;
    return false;
}

bool package_file_is_program(const PackedFile *file)
{
    return !strchr(file->name, '/') && program_is_gomocup(file->name);
}

static bool judge_theme(const Package *package, Problem *problem)
{
    uint64_t total = 0;
    for (guint i = 0; i < package->files->len; i++) {
        const PackedFile *file = package->files->pdata[i];
        gsize size;
        const char *bytes = g_bytes_get_data(file->content, &size);
        total += size;
        if (!theme_file_is_data(package->source, file->name, bytes, size, problem))
            return false;
    }
    return total <= THEME_BYTES_MAX ||
           FAIL(problem, _("%s is refused: its files are past the limit of %d MiB"),
                package->source, THEME_BYTES_MAX >> 20);
}

static bool judge(Package *package, Problem *problem)
{
    if (!contents_are_distinct(package->source, package->files, problem))
        return false;
    for (guint i = 0; i < package->files->len; i++) {
        PackedFile *file = package->files->pdata[i];
        if (g_ascii_strcasecmp(file->name, THEME_CONFIG_NAME) == 0) {
            package->is_ai = false;
            return judge_theme(package, problem);
        }
        file->executable |= package_file_is_program(file); /* Windows keeps no such mark */
        package->is_ai |= package_file_is_program(file) || package_file_is_plugin(file);
    }
    return package->is_ai ||
           FAIL(problem,
                _("%s is neither a theme nor an AI: it has no theme.cfg, no built plugin and no "
                  "program named pbrain-NAME"),
                package->source);
}

/* An artist's zip often has a README or a preview beside the theme's folder. If nothing on top
 * can be installed, the package becomes that folder alone. */
static bool narrow_to_theme(Package *package, Problem *problem)
{
    GPtrArray *files = package->files;
    g_autofree char *folder = NULL;
    g_autofree char *second = NULL;
    for (guint i = 0; i < files->len; i++) {
        const PackedFile *file = files->pdata[i];
        const char *slash = strrchr(file->name, '/');
        bool is_config = g_ascii_strcasecmp(slash ? slash + 1 : file->name, THEME_CONFIG_NAME) == 0;
        if ((is_config && !slash) || package_file_is_program(file) || package_file_is_plugin(file))
            return true;
        if (is_config && !second)
            *(folder ? &second : &folder) = g_path_get_dirname(file->name);
    }
    if (!folder)
        return true;
    if (second)
        return FAIL(problem,
                    _("%s holds several themes, such as \"%s\" and \"%s\": unpack it, and install "
                      "each folder"),
                    package->source, folder, second);
    if (!judge_theme(package, problem))
        return false;
    size_t length = strlen(folder);
    for (guint i = files->len; i-- > 0;) {
        char *name = ((PackedFile *)files->pdata[i])->name;
        if (g_str_has_prefix(name, folder) && name[length] == '/')
            memmove(name, name + length + 1, strlen(name) - length);
        else
            g_ptr_array_remove_index(files, i);
    }
    g_free(package->name);
    package->name = g_path_get_basename(folder);
    return true;
}

/* Without dots at either end, so that the folder is neither hidden nor refused by Windows. */
static char *name_from(const char *path, bool is_file)
{
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *name = g_path_get_basename(whole);
    char *start = name + strspn(name, ". ");
    char *dot = is_file ? strrchr(start, '.') : NULL;
    if (dot)
        *dot = '\0';
    return g_strdup(*start && contents_allow_name(path, start, NULL) ? start : "unnamed");
}

Package *package_read(const char *path, Problem *problem)
{
    Package *package = g_new0(Package, 1);
    package->source = g_strdup(path);
    package->files = contents_new();
    g_autofree char *folder = theme_folder_path(path);
    bool is_folder = g_file_test(folder, G_FILE_TEST_IS_DIR);
    bool read;
    if (is_folder)
        read = gather_folder(folder, !theme_is_folder(folder), package->files, problem);
    else if (!g_file_test(path, G_FILE_TEST_EXISTS))
        read = FAIL(problem, _("%s is missing"), path);
    else if (archive_is_zip(path))
        read = archive_read(path, package->files, &package->name, problem) &&
               narrow_to_theme(package, problem);
    else
        read = gather_file(path, package->files, problem);
    if (!package->name)
        package->name = name_from(folder, !is_folder);
    if (read && judge(package, problem))
        return package;
    package_free(package);
    return NULL;
}
