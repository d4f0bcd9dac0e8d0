/* fiveline-train: makes Master's weights from its own games. */
#include "engine/base/flags.h"
#include "engine/os/file.h"
#include "engine/os/program.h"
#include "plugins/ai/master/train/fit.h"
#include "plugins/ai/master/train/selfplay.h"

#include <string.h>

enum { ENGINE_MEMORY = 32 << 20, GAME_EVENNESS = 350, OPENING_EVENNESS = 60 };

typedef struct {
    int count, nodes, epochs;
    uint64_t seed;
    const char *games;
} Settings;

static bool play(const char *weights_path, const Settings *settings, bool openings_only,
                 Problem *problem)
{
    g_autoptr(GString) weights = NULL;
    if (file_load(weights_path, sizeof(Weights), &weights, problem) != FILE_OK)
        return false;
    Engine *engine = engine_create(weights->str, weights->len, ENGINE_MEMORY);
    if (!engine)
        return FAIL(problem, "%s is not a file of weights for this version", weights_path);
    Random random = {settings->seed};
    if (!openings_only)
        puts(GAMES_HEADER);
    for (int i = 0; i < settings->count; i++) {
        TrainingGame game;
        selfplay_opening(engine, settings->nodes, openings_only ? OPENING_EVENNESS : GAME_EVENNESS,
                         &random, &game);
        if (!openings_only)
            selfplay_finish(engine, settings->nodes, &game);
        training_game_write(&game, stdout);
        fflush(stdout);
    }
    engine_destroy(engine);
    return !ferror(stdout) || FAIL(problem, "cannot write to standard output");
}

static bool fit_to_games(const char *weights_path, const Settings *settings, Problem *problem)
{
    static Weights weights;
    Samples *samples = samples_create();
    if (!samples)
        return FAIL(problem, "out of memory");
    bool ok = !settings->games || games_read(settings->games, samples_add_game, samples, problem);
    if (ok) {
        fprintf(stderr, "%lu positions\n", (unsigned long)samples->count);
        ok =
            fit(samples, samples->count ? settings->epochs : 0, settings->seed, stderr, &weights) ||
            FAIL(problem, "out of memory");
    }
    samples_destroy(samples);
    return ok && file_write(weights_path, &weights, sizeof weights, problem);
}

int main(int argc, char **argv)
{
    program_start(&argc, &argv);
    Settings settings = {.count = 1000, .nodes = 5000, .epochs = 8, .seed = 1};
    const Flag flags[] = {
        FLAG_INT("--count", "N", &settings.count, 1, 100000000, "games or openings (1000)"),
        FLAG_INT("--nodes", "N", &settings.nodes, 1, 100000000, "nodes for a move (5000)"),
        FLAG_TEXT("--games", "FILE", &settings.games, "what to fit to; without it, random weights"),
        FLAG_INT("--epochs", "N", &settings.epochs, 1, 1000, "passes over the games (8)"),
        FLAG_UINT64("--seed", "N", &settings.seed, "for every random choice (1)"),
        {0}};
    const Usage usage = {"fiveline-train",
                         "play|openings|fit WEIGHTS [FLAGS]",
                         "play prints games of Master against itself, and openings prints even\n"
                         "openings. fit writes WEIGHTS, fitted to such games.",
                         flags,
                         2,
                         2};
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    const char *command = arguments.operands[0];
    bool fits = strcmp(command, "fit") == 0;
    bool openings_only = strcmp(command, "openings") == 0;
    if (!fits && !openings_only && strcmp(command, "play") != 0)
        return flags_usage_error(&usage, "unknown command \"%s\"", command);
    Problem problem;
    if (fits ? fit_to_games(arguments.operands[1], &settings, &problem)
             : play(arguments.operands[1], &settings, openings_only, &problem))
        return EXIT_OK;
    fprintf(stderr, "fiveline-train: %s\n", problem.text);
    return EXIT_BAD_INPUT;
}
