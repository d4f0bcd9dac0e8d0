/* pbrain-fiveline: any of Fiveline's AIs as a Gomocup engine. */
#include "engine/base/flags.h"
#include "engine/host/catalog/catalog.h"
#include "engine/host/run/player.h"
#include "engine/os/entropy.h"
#include "engine/os/paths.h"
#include "engine/os/program.h"
#include "game/cli/pbrain/conversation.h"

#include <glib.h>
#include <string.h>

#define PROGRAM "pbrain-fiveline"

/* Some managers pass no arguments, so a copy called pbrain-fiveline-ID plays as that AI. */
static char *id_in_own_name(void)
{
    static const char PREFIX[] = PROGRAM "-";
    g_autofree char *path = path_of_executable();
    g_autofree char *name = g_path_get_basename(path);
    if (g_ascii_strncasecmp(name, PREFIX, strlen(PREFIX)) != 0)
        return NULL;
    const char *id = name + strlen(PREFIX);
    return strcspn(id, ".") > 0 ? g_strndup(id, strcspn(id, ".")) : NULL;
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
    g_autofree char *folder = path_in(FOLDER_PRIVATE, "bundled");
    return index >= 0 || FAIL(problem, "there is no AI in %s", folder);
}

int main(int argc, char **argv)
{
    program_start(&argc, &argv);
    g_autofree char *own_id = id_in_own_name();
    const char *spec = own_id;
    uint64_t seed = entropy_seed();
    const Flag flags[] = {
        FLAG_TEXT("--ai", "ID", &spec, "the AI, with any options (default: the strongest level)"),
        FLAG_UINT64("--seed", "N", &seed, "for the AI's random choices (default: a new one)"),
        {0}};
    const Usage usage = {
        PROGRAM,
        "[--ai ID]",
        "Plays by the Gomocup protocol on standard input and output: rules 0, 1, 4, 8\n"
        "and 9 on sizes 9 to 22, with Swap2, and as an engine for Yixin-Board.\n"
        "'fiveline-cli plugins' lists the AIs.",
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
    if (found && conversation_run(&ai, seed, &problem))
        return EXIT_OK;
    fprintf(stderr, PROGRAM ": %s\n", problem.text);
    return EXIT_BAD_INPUT;
}
