#include "engine/base/text.h"
#include "engine/host/catalog/module.h"
#include "engine/host/catalog/probe.h"
#include "engine/host/catalog/programs.h"
#include "engine/host/catalog/themes.h"
#include "engine/host/check/conformance.h"
#include "engine/host/check/hints.h"
#include "engine/os/paths.h"
#include "engine/theme/authoring.h"
#include "engine/theme/install.h"
#include "game/cli/commands.h"
#include "game/cli/host_flags.h"
#include "game/cli/output.h"

#include <glib.h>

typedef struct {
    int failures, warnings;
} CheckTotals;

static void print_finding(void *context, ThemeVerdict verdict, const char *text)
{
    static const char *const LABELS[] = {"ok", "warning", "FAILED"};
    CheckTotals *findings = context;
    findings->failures += verdict == THEME_FAILED;
    findings->warnings += verdict == THEME_WARNING;
    g_autofree char *clean = text_clean(text);
    printf("  %-8s %s\n", LABELS[verdict], clean);
    fflush(stdout);
}

static void print_result(void *context, FindingKind kind, const char *text)
{
    static const ThemeVerdict VERDICTS[] = {[FINDING_PASSED] = THEME_PASSED,
                                            [FINDING_WARNING] = THEME_WARNING,
                                            [FINDING_FAILED] = THEME_FAILED};
    if (kind == FINDING_HINT)
        printf("  %-8s %s\n", "hint", text);
    else
        print_finding(context, VERDICTS[kind], text);
}

static void check_id(const char *id, const char *path, CheckTotals *findings)
{
    Problem problem;
    problem_set(&problem, "the id \"%s\" is reserved for the game's own: choose another", id);
    g_autofree char *bundled = bundled_plugin_path(id);
    g_autofree char *real_bundled = path_resolve(bundled);
    g_autofree char *real = path_resolve(path);
    if (entry_id_is_reserved(id) && g_strcmp0(real, real_bundled) != 0)
        print_finding(findings, THEME_FAILED, problem.text);
}

static void check_ai(const AiEntry *ai, CheckTotals *findings)
{
    printf("AI %s (%s)\n", ai->name, ai->id);
    check_id(ai->id, ai->path, findings);
    conformance_check(ai, print_result, findings);
}

static void check_compiled_theme(const ThemeEntry *theme, CheckTotals *findings)
{
    printf("Theme %s (%s)\n", theme->name, theme->id);
    check_id(theme->id, theme->path, findings);
    theme_check(theme, print_finding, findings);
}

static void check_library(const char *path, CheckTotals *findings)
{
    output_line("Library %s", path);
    Fault fault;
    Manifest *manifest = probe_path(path, &fault);
    if (!manifest) {
        print_finding(findings, THEME_FAILED, fault.problem.text);
        const char *hint = hint_for_library(path, &fault);
        if (hint)
            print_result(findings, FINDING_HINT, hint);
        return;
    }
    print_finding(findings, THEME_PASSED, "loads, with the right version and struct sizes");
    if (manifest->ai_count + manifest->theme_count == 0)
        print_finding(findings, THEME_FAILED, "it lists no AI and no theme");
    for (int i = 0; i < manifest->ai_count; i++)
        check_ai(&manifest->ais[i], findings);
    for (int i = 0; i < manifest->theme_count; i++)
        check_compiled_theme(&manifest->themes[i], findings);
    g_free(manifest);
}

static void check_theme_folder(const char *path, CheckTotals *findings)
{
    output_line("Theme folder %s", path);
    ThemeEntry theme;
    Problem problem;
    if (theme_entry_of_folder(path, &theme, &problem))
        theme_check(&theme, print_finding, findings);
    else
        print_finding(findings, THEME_FAILED, problem.text);
}

/* For all but a file or folder: an installed AI or theme, pbrain:PATH, or a path with options. */
static bool check_by_name(const char *spec, CheckTotals *findings, Problem *problem)
{
    Settings settings;
    output_load_settings(&settings, NULL);
    AiEntry ai;
    ThemeEntry theme;
    if (ai_resolve(spec, &settings, &ai, problem))
        check_ai(&ai, findings);
    else if (!entry_id_is_valid(spec) || !theme_resolve(spec, &theme))
        return false;
    else if (theme.is_folder)
        check_theme_folder(theme.path, findings);
    else
        check_compiled_theme(&theme, findings);
    return true;
}

static bool check(const char *path, CheckTotals *findings, Problem *problem)
{
    if (theme_is_folder(path))
        check_theme_folder(path, findings);
    else if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return FAIL(problem, "%s has no theme.cfg. For an AI, name its built library", path);
    else if (path_has_extension(path, ".zip"))
        return FAIL(problem, "%s is a zip. Check its folder, or install it and check its id", path);
    else if (g_file_test(path, G_FILE_TEST_EXISTS) && !program_is_runnable(path))
        check_library(path, findings);
    else
        return check_by_name(path, findings, problem);
    return true;
}

int command_check(int argc, char **argv)
{
    HostOptions host = {0};
    const Flag flags[] = {ALLOWANCE_FLAGS(&host), HOST_FLAGS(&host), {0}};
    const Usage usage = {
        "fiveline-cli check",
        "PATH",
        "Tries a plugin's library, a Gomocup program or a theme's folder, and says\n"
        "what to fix. An installed one may be named by its id.",
        flags,
        1,
        1};
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    host_configure(host);
    CheckTotals findings = {0};
    Problem problem;
    if (!check(arguments.operands[0], &findings, &problem))
        return output_error("%s", problem.text);
    if (findings.failures > 0)
        printf("Failed: %d to fix.\n", findings.failures);
    else
        puts(findings.warnings > 0 ? "Passed, with warnings." : "Passed.");
    return findings.failures > 0 ? EXIT_BAD_INPUT : EXIT_OK;
}
