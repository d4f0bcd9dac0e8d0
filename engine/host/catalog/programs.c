#include "engine/host/catalog/programs.h"

#include "engine/base/text.h"

#include <string.h>

#define PREFIX "pbrain-"

/* After every plugin that keeps to the usual range. */
enum { GOMOCUP_RANK = 1000 };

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
    const char *name = path_basename(path);
    return text_starts_with_nocase(name, PREFIX) && name[strlen(name) - 1] != '~' &&
           !has_one_of(name, OTHER_FILES);
}

static void name_from_file(const char *path, char name[ENTRY_NAME_SIZE])
{
    static const char *const PROGRAMS[] = {".exe", ".py", ".sh", ".bat", ".cmd", NULL};
    Path stem = path_from(path_basename(path));
    if (has_one_of(stem.text, PROGRAMS))
        stem.text[strlen(stem.text) - strlen(path_extension(stem.text))] = '\0';
    bool prefixed = text_starts_with_nocase(stem.text, PREFIX) && stem.text[strlen(PREFIX)];
    text_copy_clean(name, ENTRY_NAME_SIZE, stem.text + (prefixed ? strlen(PREFIX) : 0));
}

bool program_entry(const char *path, const char *id, Origin origin, AiEntry *ai, Problem *problem)
{
    /* Through any link, since an engine looks for its data beside the real file. */
    Path real = path_real(path);
    if (!*real.text || folder_exists(real.text))
        return FAIL(problem, "there is no Gomocup program at %s", path);
    if (strlen(real.text) >= ENTRY_PATH_SIZE)
        return FAIL(problem, "the path of %s is longer than %d bytes", path_basename(path),
                    ENTRY_PATH_SIZE - 1);
    *ai = (AiEntry){.description = "A Gomocup program.",
                    .origin = origin,
                    .rank = GOMOCUP_RANK,
                    .sizes = FIVELINE_ALL_SIZES,
                    .rules = ALL_RULE_BITS,
                    .has_opening = true,
                    .gomocup = true};
    text_copy(ai->path, sizeof ai->path, real.text);
    if (id)
        text_copy(ai->name, sizeof ai->name, id);
    else
        name_from_file(path, ai->name);
    entry_id_from_name(ai->name, ai->id);
    if (entry_id_is_valid(id))
        text_copy(ai->id, sizeof ai->id, id);
    if (ai->name[0] >= 'a' && ai->name[0] <= 'z')
        ai->name[0] = (char)(ai->name[0] - 'a' + 'A');
    return true;
}

static Path find_on_path(const char *name)
{
    /* Where programs have a suffix, paths have drive letters and the list has semicolons. */
    const char *separator = *PATH_PROGRAM_SUFFIX ? ";" : ":";
    Path list = path_environment("PATH");
    for (const char *at = list.text; *at; at += strspn(at, separator)) {
        int length = (int)strcspn(at, separator);
        Path program = path_format("%.*s/%s%s", length, at, name, PATH_PROGRAM_SUFFIX);
        if (length > 0 && path_is_absolute(program.text) && file_exists(program.text))
            return program;
        at += length;
    }
    return path_from("");
}

Path program_find_python(void)
{
    static const char *const NAMES[] = {"py", "python3", "python"};
    Path python = path_from("");
    for (size_t i = *PATH_PROGRAM_SUFFIX ? 0 : 1; i < 3 && !*python.text; i++)
        python = find_on_path(NAMES[i]);
    return python;
}
