#include "engine/host/share/contents.h"

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/theme/files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

static void free_file(gpointer data)
{
    PackedFile *file = data;
    g_free(file->name);
    g_bytes_unref(file->content);
    g_free(file);
}

GPtrArray *contents_new(void)
{
    return g_ptr_array_new_with_free_func(free_file);
}

void contents_add(GPtrArray *files, const char *name, GBytes *content, bool executable)
{
    g_ptr_array_add(
        files, g_memdup2(&(PackedFile){g_strdup(name), content, executable}, sizeof(PackedFile)));
}

/* Windows opens a device for these, whatever the extension. */
static bool is_device(const char *part)
{
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul", "conin$", "conout$", NULL};
    g_autofree char *stem = g_strchomp(g_ascii_strdown(part, (gssize)strcspn(part, ".")));
    bool is_port = (g_str_has_prefix(stem, "com") || g_str_has_prefix(stem, "lpt")) &&
                   g_utf8_strlen(stem, -1) == 4 && !g_ascii_isalpha(stem[3]);
    return is_port || g_strv_contains(DEVICES, stem);
}

static bool is_portable(const char *part)
{
    g_autofree char *clean = text_clean(part);
    return *part && strcmp(clean, part) == 0 && !strpbrk(part, "<>:\"|?*\\") &&
           !strchr(". ", part[strlen(part) - 1]) && !is_device(part);
}

size_t contents_metadata_suffix(const char *name)
{
    static const char ZONE[] = ":Zone.Identifier";
    if (strcmp(name, "Icon\r") == 0 || g_str_has_suffix(name, "/Icon\r"))
        return 1;
    return g_str_has_suffix(name, ZONE) ? strlen(ZONE) : 0;
}

bool contents_allow_name(const char *source, const char *name, Problem *problem)
{
    g_autofree char *shown = text_excerpt(name, 80);
    g_auto(GStrv) parts = g_strsplit(name, "/", -1);
    if (name[0] == '/' || (name[0] && name[1] == ':') ||
        g_strv_contains((const char *const *)parts, ".."))
        return FAIL(problem, _("%s is refused: \"%s\" leaves its folder"), source, shown);
    /* An archive has the package's own folder on top. */
    if (strlen(name) > PACKAGE_NAME_MAX || g_strv_length(parts) > THEME_DEPTH_MAX + 2)
        return FAIL(problem,
                    _("%s is refused: \"%s\" is past the limit of %d bytes, %d folders deep"),
                    source, shown, PACKAGE_NAME_MAX, THEME_DEPTH_MAX);
    for (char **part = parts; *part; part++)
        if (!is_portable(*part))
            return FAIL(problem, _("%s is refused: \"%s\" is not a name that every system allows"),
                        source, shown);
    return true;
}

bool contents_allow_size(const char *source, uint64_t entries, uint64_t bytes, Problem *problem)
{
    if (entries > THEME_ENTRIES_MAX)
        return FAIL(problem, _("%s is refused: it is past the limit of %d files"), source,
                    THEME_ENTRIES_MAX);
    return bytes <= PACKAGE_BYTES_MAX ||
           FAIL(problem, _("%s is refused: its files are past the limit of %d MiB"), source,
                PACKAGE_BYTES_MAX >> 20);
}

bool contents_are_distinct(const char *source, const GPtrArray *files, Problem *problem)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const char *twice = NULL;
    for (guint i = 0; i < files->len && !twice; i++) {
        const PackedFile *file = files->pdata[i];
        if (!g_hash_table_add(names, g_utf8_casefold(file->name, -1)))
            twice = file->name;
    }
    for (guint i = 0; i < files->len && !twice; i++) {
        const PackedFile *file = files->pdata[i];
        g_autofree char *folder = g_utf8_casefold(file->name, -1);
        for (char *slash; !twice && (slash = strrchr(folder, '/'));) {
            *slash = '\0';
            twice = g_hash_table_contains(names, folder) ? file->name : NULL;
        }
    }
    return !twice ||
           FAIL(problem, _("%s is refused: \"%s\" clashes with another entry"), source, twice);
}

bool contents_write(const GPtrArray *files, const char *folder, bool programs, Problem *problem)
{
    for (guint i = 0; i < files->len; i++) {
        const PackedFile *file = files->pdata[i];
        g_autofree char *path = g_build_filename(folder, file->name, NULL);
        g_autofree char *parent = g_path_get_dirname(path);
        gsize size;
        const void *bytes = g_bytes_get_data(file->content, &size);
        if (!folder_make(parent, problem) ||
            file_create(path, bytes ? bytes : "", size, problem) != FILE_OK)
            return false;
        if (programs && file->executable && g_chmod(path, 0755) != 0)
            return FAIL(problem, "%s: %s", path, g_strerror(errno));
    }
    return true;
}
