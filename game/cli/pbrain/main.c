/* pbrain-fiveline: any of Fiveline's AIs as a Gomocup engine. */
#include "engine/base/entropy.h"
#include "engine/base/flags.h"
#include "engine/base/path.h"
#include "engine/base/text.h"
#include "engine/host/catalog/catalog.h"
#include "engine/host/run/player.h"
#include "engine/os/program.h"
#include "game/cli/pbrain/session.h"

#include <string.h>

#define PROGRAM "pbrain-fiveline"

/* Some managers pass no arguments, so a copy called pbrain-fiveline-ID plays as that AI. */
static Path id_in_own_name(void)
{
    Path path = path_executable();
    const char *name = path_basename(path.text);
    if (!text_starts_with_nocase(name, PROGRAM "-"))
        return path_from("");
    const char *id = name + strlen(PROGRAM "-");
    return path_format("%.*s", (int)strcspn(id, "."), id);
}

static bool find_strongest(const Settings *settings, AiEntry *ai, Problem *problem)
{
    Catalog catalog;
    catalog_scan_quick(&catalog, settings);
    int index = catalog.ai_count - 1;
    while (index >= 0 && catalog.ais[index].origin != ORIGIN_BUNDLED)
        index--;
    if (index >= 0)
        *ai = catalog.ais[index];
    catalog_free(&catalog);
    return index >= 0 || FAIL(problem, "there is no AI in %s", path_bundled_folder().text);
}

int main(int argc, char **argv)
{
    program_start(&argc, &argv);
    Path own_id = id_in_own_name();
    const char *spec = *own_id.text ? own_id.text : NULL;
    uint64_t seed = entropy_seed();
    const Flag flags[] = {
        FLAG_TEXT("--ai", "ID", &spec, "the AI, with any options (default: the strongest level)"),
        FLAG_UINT64("--seed", "N", &seed, "for the AI's random choices (default: a new one)"),
        {0}};
    const Usage usage = {
        PROGRAM,
        "[--ai ID]",
        "Plays freestyle on sizes 9 to 22, by the Gomocup protocol on standard input\n"
        "and output. 'fiveline-cli plugins' lists the AIs.",
        flags,
        0,
        0};
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;

    Settings settings;
    settings_load(&settings, NULL, NULL);
    AiEntry ai;
    Problem problem;
    bool found = spec ? ai_resolve(spec, &settings, &ai, &problem)
                      : find_strongest(&settings, &ai, &problem);
    if (found && session_run(&ai, seed, &problem))
        return EXIT_OK;
    fprintf(stderr, PROGRAM ": %s\n", problem.text);
    return EXIT_BAD_INPUT;
}
