/* From what a command line says to an entry. */
#include "engine/base/spelling.h"
#include "engine/base/text.h"
#include "engine/host/catalog/catalog.h"
#include "engine/host/catalog/probe.h"
#include "engine/host/catalog/programs.h"
#include "engine/host/catalog/themes.h"
#include "engine/theme/files.h"
#include "engine/theme/id.h"
#include "engine/theme/install.h"

#include <stdlib.h>
#include <string.h>

#define PROGRAM_PREFIX "pbrain:"

/* Anything else is a path, so the working directory is never searched for an id. */
static bool is_id(const char *text)
{
    Path lower = path_from(text);
    spelling_lower(lower.text);
    return !*text || entry_id_is_valid(lower.text);
}

/* A refused file that is named after the id is most likely the one that was meant. */
static const Refusal *refusal_for(const Catalog *catalog, const char *id)
{
    for (int i = 0; *id && i < catalog->refusal_count; i++) {
        Path stem = path_from(path_basename(catalog->refusals[i].path));
        stem.text[strcspn(stem.text, ".")] = '\0';
        if (text_equal_nocase(stem.text, id) ||
            text_equal_nocase(stem.text, path_format("lib%s", id).text) ||
            text_equal_nocase(stem.text, path_format("pbrain-%s", id).text))
            return &catalog->refusals[i];
    }
    return NULL;
}

static void explain_unknown(const Catalog *catalog, const char *kind, const Suggestion *suggestion,
                            Problem *problem)
{
    const char *id = suggestion->typed;
    const Refusal *refusal = refusal_for(catalog, id);
    if (refusal)
        problem_set(problem, "there is no %s \"%s\": %s", kind, id, refusal->reason.text);
    else if (suggestion->best)
        problem_set(problem, "there is no %s \"%s\"; did you mean \"%s\"?", kind, id,
                    suggestion->best);
    else
        problem_set(problem, "there is no %s \"%s\"; 'fiveline-cli plugins' lists them", kind, id);
}

static bool misbehaved(FaultKind kind)
{
    return kind == FAULT_CRASH || kind == FAULT_TIMEOUT || kind == FAULT_FLOOD ||
           kind == FAULT_ILLEGAL;
}

/* All that is known of a library that never said what it holds. */
static void name_after_file(const char *path, AiEntry *ai)
{
    *ai = (AiEntry){.origin = ORIGIN_PATH, .sizes = FIVELINE_ALL_SIZES, .rules = ALL_RULE_BITS};
    text_copy(ai->path, sizeof ai->path, path);
    text_copy_clean(ai->name, sizeof ai->name, path_basename(path));
}

static bool ai_by_id(const char *id, const Settings *settings, AiEntry *ai, Fault *fault)
{
    Catalog catalog;
    catalog_scan_quick(&catalog, settings);
    const AiEntry *found = catalog_find_ai(&catalog, id);
    /* A library of the user's may have the better claim to the id. */
    if (!found || found->origin == ORIGIN_SYSTEM) {
        catalog_free(&catalog);
        catalog_scan(&catalog, settings, NULL);
        found = catalog_find_ai(&catalog, id);
    }
    Suggestion suggestion = {.typed = id};
    for (int i = 0; !found && i < catalog.ai_count; i++)
        spelling_offer(&suggestion, catalog.ais[i].id);
    const Refusal *refusal = refusal_for(&catalog, id);
    if (found) {
        *ai = *found;
    } else if (refusal && misbehaved(refusal->kind)) {
        *fault = (Fault){refusal->kind, refusal->reason};
        name_after_file(refusal->path, ai);
    } else {
        explain_unknown(&catalog, "AI", &suggestion, &fault->problem);
    }
    catalog_free(&catalog);
    return found != NULL;
}

static bool ai_by_path(const char *path, const Settings *settings, AiEntry *ai, Fault *fault)
{
    Problem *problem = &fault->problem;
    if (program_is_gomocup(path))
        return program_entry(path, NULL, ORIGIN_PATH, ai, problem);
    Manifest *manifest = probe_path(path, fault);
    if (!manifest)
        name_after_file(path, ai);
    bool found = manifest && (manifest->ai_count > 0 || FAIL(problem, "%s holds no AI", path));
    if (found) {
        *ai = manifest->ais[0];
        ai_apply_settings(ai, settings, NULL);
    }
    free(manifest);
    return found;
}

static char *trim(char *text)
{
    text += strspn(text, " ");
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' '; length--)
        text[length - 1] = '\0';
    return text;
}

static bool set_options(AiEntry *ai, char *list, Problem *problem)
{
    for (char *item = list, *next; item; item = next) {
        next = strchr(item, ',');
        if (next)
            *next++ = '\0';
        char *equals = strchr(item, '=');
        if (!equals && *trim(item))
            return FAIL(problem, "write %s's options as name=value, not \"%s\"", ai->name, item);
        if (!equals)
            continue;
        *equals = '\0';
        if (!ai_set_option(ai, trim(item), trim(equals + 1), problem))
            return false;
    }
    return true;
}

/* Cuts the options off a spec and returns them, or NULL. A colon may also be part of a path. */
static char *split_options(char *spec)
{
    char *colon = strrchr(spec, ':');
    if (!colon || strpbrk(colon, "/\\") || file_exists(spec))
        return NULL;
    *colon = '\0';
    return colon + 1;
}

bool ai_resolve_even_broken(const char *spec, const Settings *settings, AiEntry *ai, Fault *fault)
{
    Problem *problem = &fault->problem;
    *fault = (Fault){0};
    if (strlen(spec) >= PATH_TEXT_MAX)
        return FAIL(problem, "an AI's name or path is longer than %d bytes", PATH_TEXT_MAX - 1);
    if (text_starts_with_nocase(spec, PROGRAM_PREFIX))
        return program_entry(spec + strlen(PROGRAM_PREFIX), NULL, ORIGIN_PATH, ai, problem);
    Path copy = path_from(spec);
    char *options = split_options(copy.text);
    bool found = is_id(copy.text) ? ai_by_id(copy.text, settings, ai, fault)
                                  : ai_by_path(copy.text, settings, ai, fault);
    return found ? set_options(ai, options, problem) : misbehaved(fault->kind);
}

bool ai_resolve(const char *spec, const Settings *settings, AiEntry *ai, Problem *problem)
{
    Fault fault;
    return (ai_resolve_even_broken(spec, settings, ai, &fault) && fault.kind == FAULT_NONE) ||
           FAIL(problem, "%s", fault.problem.text);
}

static bool theme_by_id(const char *id, ThemeEntry *theme, Problem *problem)
{
    Catalog catalog;
    catalog_scan_quick(&catalog, NULL);
    const ThemeEntry *found = catalog_find_theme(&catalog, id);
    if (!found || found->origin == ORIGIN_SYSTEM) {
        catalog_free(&catalog);
        catalog_scan(&catalog, NULL, NULL);
        found = catalog_find_theme(&catalog, id);
    }
    Suggestion suggestion = {.typed = id};
    for (int i = 0; !found && i < catalog.theme_count; i++)
        spelling_offer(&suggestion, catalog.themes[i].id);
    if (found)
        *theme = *found;
    else
        explain_unknown(&catalog, "theme", &suggestion, problem);
    catalog_free(&catalog);
    return found != NULL;
}

static void theme_by_folder(const char *path, ThemeEntry *theme)
{
    Path folder = path_real(theme_folder_of(path).text);
    *theme = (ThemeEntry){.origin = ORIGIN_PATH, .is_folder = true};
    text_copy(theme->path, sizeof theme->path, folder.text);
    text_copy_clean(theme->name, sizeof theme->name, path_basename(folder.text));
    theme_id_from_name(theme->name, theme->id);
}

bool theme_resolve(const char *spec, ThemeEntry *theme, Problem *problem)
{
    if (is_id(spec))
        return theme_by_id(spec, theme, problem);
    if (theme_is_folder(spec)) {
        theme_by_folder(spec, theme);
        return true;
    }
    if (folder_exists(spec))
        return FAIL(problem, "%s has no theme.cfg", spec);
    Fault fault;
    Manifest *manifest = probe_path(spec, &fault);
    if (!manifest)
        return FAIL(problem, "%s", fault.problem.text);
    bool found = manifest->theme_count > 0 || FAIL(problem, "%s holds no theme", spec);
    if (found)
        *theme = manifest->themes[0];
    free(manifest);
    return found;
}
