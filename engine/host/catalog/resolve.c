#include "engine/host/catalog/resolve.h"

#include "engine/base/spelling.h"
#include "engine/base/text.h"
#include "engine/host/catalog/catalog.h"
#include "engine/host/catalog/options.h"
#include "engine/host/catalog/probe.h"
#include "engine/host/catalog/programs.h"

#include <glib.h>
#include <string.h>

/* Anything else is a path, so the working directory is never searched for an id. */
static bool is_id(const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return !*text || entry_id_is_valid(lower);
}

/* A refused file that is named after the id is most likely the one that was meant. */
static const Refusal *refusal_for(const Catalog *catalog, const char *id)
{
    static const char *const PREFIXES[] = {"", "lib", "pbrain-"};
    for (int i = 0; *id && i < catalog->refusal_count; i++) {
        g_autofree char *stem = g_path_get_basename(catalog->refusals[i].path);
        stem[strcspn(stem, ".")] = '\0';
        for (size_t p = 0; p < G_N_ELEMENTS(PREFIXES); p++) {
            g_autofree char *name = g_strconcat(PREFIXES[p], id, NULL);
            if (g_ascii_strcasecmp(stem, name) == 0)
                return &catalog->refusals[i];
        }
    }
    return NULL;
}

static void explain_unknown(const Catalog *catalog, const Suggestion *suggestion, Problem *problem)
{
    const char *id = suggestion->typed;
    const Refusal *refusal = refusal_for(catalog, id);
    if (refusal)
        problem_set(problem, "there is no AI \"%s\": %s", id, refusal->reason.text);
    else if (suggestion->best)
        problem_set(problem, "there is no AI \"%s\"; did you mean \"%s\"?", id, suggestion->best);
    else
        problem_set(problem, "there is no AI \"%s\"; 'fiveline-cli plugins' lists them", id);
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
    g_autofree char *name = g_path_get_basename(path);
    entry_copy_label(ai->name, sizeof ai->name, name);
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
        *fault = (Fault){.kind = refusal->kind, .problem = refusal->reason};
        name_after_file(refusal->path, ai);
    } else {
        explain_unknown(&catalog, &suggestion, &fault->problem);
    }
    catalog_free(&catalog);
    return found != NULL;
}

static bool ai_by_path(const char *path, const Settings *settings, AiEntry *ai, Fault *fault)
{
    Problem *problem = &fault->problem;
    if (program_is_runnable(path))
        return program_entry(path, NULL, ORIGIN_PATH, ai, problem);
    Manifest *manifest = probe_path(path, fault);
    if (!manifest)
        name_after_file(path, ai);
    bool found = manifest && (manifest->ai_count > 0 || FAIL(problem, "%s holds no AI", path));
    if (found) {
        *ai = manifest->ais[0];
        ai_apply_settings(ai, settings, NULL);
    }
    g_free(manifest);
    return found;
}

static bool set_options(AiEntry *ai, char *list, Problem *problem)
{
    for (char *item = list, *next; item; item = next) {
        next = strchr(item, ',');
        if (next)
            *next++ = '\0';
        char *equals = strchr(item, '=');
        if (!equals && *g_strstrip(item))
            return FAIL(problem, "write %s's options as name=value, not \"%s\"", ai->name, item);
        if (!equals)
            continue;
        *equals = '\0';
        if (!ai_set_option(ai, g_strstrip(item), g_strstrip(equals + 1), problem))
            return false;
    }
    return true;
}

/* Cuts the options off a spec and returns them, or NULL. A colon may also be part of a path. */
static char *split_options(char *spec)
{
    char *colon = strrchr(spec, ':');
    if (!colon || strpbrk(colon, "/\\") || g_file_test(spec, G_FILE_TEST_EXISTS))
        return NULL;
    *colon = '\0';
    return colon + 1;
}

bool ai_resolve_even_broken(const char *spec, const Settings *settings, AiEntry *ai, Fault *fault)
{
    Problem *problem = &fault->problem;
    *fault = (Fault){0};
    const char *program = program_named_by(spec);
    if (program)
        return program_entry(program, NULL, ORIGIN_PATH, ai, problem);
    g_autofree char *copy = g_strdup(spec);
    char *options = split_options(copy);
    bool found =
        is_id(copy) ? ai_by_id(copy, settings, ai, fault) : ai_by_path(copy, settings, ai, fault);
    return found ? set_options(ai, options, problem) : misbehaved(fault->kind);
}

bool ai_resolve(const char *spec, const Settings *settings, AiEntry *ai, Problem *problem)
{
    Fault fault;
    return (ai_resolve_even_broken(spec, settings, ai, &fault) && fault.kind == FAULT_NONE) ||
           FAIL(problem, "%s", fault.problem.text);
}

bool theme_resolve(const char *id, ThemeEntry *theme)
{
    Catalog catalog;
    catalog_scan(&catalog, NULL, NULL);
    const ThemeEntry *found = catalog_find_theme(&catalog, id);
    if (found)
        *theme = *found;
    catalog_free(&catalog);
    return found != NULL;
}
