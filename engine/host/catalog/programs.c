#include "engine/host/catalog/programs.h"

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/os/file.h"
#include "engine/os/paths.h"

#include <glib.h>
#include <string.h>

#define PREFIX "pbrain-"

/* After every plugin that keeps to the usual range. */
enum { GOMOCUP_RANK = 1000 };

static const char *const PROGRAMS[] = {".exe", ".py", ".sh", ".bat", ".cmd", NULL};

static bool has_one_of(const char *path, const char *const *extensions)
{
    for (; *extensions; extensions++)
        if (path_has_extension(path, *extensions))
            return true;
    return false;
}

bool program_is_gomocup(const char *path)
{
    static const char *const OTHER_FILES[] = {".so",  ".dll", ".pdb", ".zip",  ".7z",   ".gz",
                                              ".txt", ".md",  ".log", ".cfg",  ".ini",  ".toml",
                                              ".dat", ".bak", ".old", ".json", ".orig", NULL};
    /* What a compiler or PyInstaller reads or leaves beside the program. */
    static const char *const BUILD_FILES[] = {".c",   ".cc",  ".cpp",  ".h",    ".hpp",
                                              ".rs",  ".go",  ".cs",   ".java", ".o",
                                              ".obj", ".pyc", ".spec", NULL};
    g_autofree char *name = g_path_get_basename(path);
    return g_ascii_strncasecmp(name, PREFIX, strlen(PREFIX)) == 0 &&
           name[strlen(name) - 1] != '~' && !has_one_of(name, OTHER_FILES) &&
           !has_one_of(name, BUILD_FILES);
}

const char *program_named_by(const char *spec)
{
    static const char SCHEME[] = "pbrain:";
    return g_ascii_strncasecmp(spec, SCHEME, strlen(SCHEME)) == 0 ? spec + strlen(SCHEME) : NULL;
}

static bool read_interpreter_line(const char *path, char line[ENTRY_PATH_SIZE])
{
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? file_open(path, "rb", NULL) : NULL;
    if (!file)
        return false;
    bool found = fgets(line, ENTRY_PATH_SIZE, file) && g_str_has_prefix(line, "#!");
    fclose(file);
    return found;
}

bool program_is_runnable(const char *path)
{
    char line[ENTRY_PATH_SIZE];
    return program_is_gomocup(path) || has_one_of(path, PROGRAMS) ||
           read_interpreter_line(path, line);
}

bool program_has_crlf_interpreter(const char *path)
{
    char line[ENTRY_PATH_SIZE];
    return read_interpreter_line(path, line) && strchr(line, '\r');
}

static void name_from_file(const char *path, char name[ENTRY_NAME_SIZE])
{
    g_autofree char *stem = g_path_get_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot && has_one_of(stem, PROGRAMS))
        *dot = '\0';
    bool prefixed = g_ascii_strncasecmp(stem, PREFIX, strlen(PREFIX)) == 0 && stem[strlen(PREFIX)];
    entry_copy_label(name, ENTRY_NAME_SIZE, stem + (prefixed ? strlen(PREFIX) : 0));
}

bool program_entry(const char *path, const char *id, Origin origin, AiEntry *ai, Problem *problem)
{
    /* Through any link, since an engine looks for its data beside the real file. */
    g_autofree char *real = path_resolve(path);
    if (!real || g_file_test(real, G_FILE_TEST_IS_DIR))
        return FAIL(problem, _("there is no Gomocup program at %s"), path);
    *ai = (AiEntry){.origin = origin,
                    .rank = GOMOCUP_RANK,
                    .sizes = FIVELINE_ALL_SIZES,
                    .rules = ALL_RULE_BITS,
                    .has_lines = true,
                    .has_opening = true,
                    .gomocup = true};
    if (!entry_copy_path(ai->path, real, problem))
        return false;
    entry_copy_label(ai->description, sizeof ai->description, _("A Gomocup program."));
    if (id)
        entry_copy_label(ai->name, sizeof ai->name, id);
    else
        name_from_file(path, ai->name);
    entry_id_from_name(ai->name, ai->id);
    if (entry_id_is_valid(id))
        text_copy(ai->id, sizeof ai->id, id);
    ai->name[0] = g_ascii_toupper(ai->name[0]);
    return true;
}

/* g_find_program_in_path would try the working folder on Windows. */
static char *find_on_path(const char *name)
{
    const char *list = g_getenv("PATH");
    g_auto(GStrv) folders = g_strsplit(list ? list : "", G_SEARCHPATH_SEPARATOR_S, -1);
    for (char **folder = folders; *folder; folder++) {
        char *program = g_strconcat(*folder, G_DIR_SEPARATOR_S, name, PATH_PROGRAM_SUFFIX, NULL);
        /* Only this test sees an execution alias, which is what the Microsoft Store installs. */
        if (g_path_is_absolute(*folder) && g_file_test(program, G_FILE_TEST_EXISTS))
            return program;
        g_free(program);
    }
    return NULL;
}

char *program_find_python(void)
{
    static const char *const USUAL[] = {"python3", "python", NULL};
    /* Every Windows has a python3.exe that only opens the Store. */
    static const char *const WINDOWS[] = {"py", "python", "python3", NULL};
    char *python = NULL;
    for (const char *const *name = *PATH_PROGRAM_SUFFIX ? WINDOWS : USUAL; *name && !python; name++)
        python = find_on_path(*name);
    return python;
}
