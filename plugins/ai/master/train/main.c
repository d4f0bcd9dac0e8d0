/* fiveline-train: makes Master's weights from its own games, and tries its search constants. */
#include "engine/base/flags.h"
#include "engine/os/program.h"
#include "plugins/ai/master/network/file.h"
#include "plugins/ai/master/train/fit.h"
#include "plugins/ai/master/train/selfplay.h"
#include "plugins/ai/master/train/tuner.h"

#include <string.h>

enum { ENGINE_MEMORY = 32 << 20, GAME_EVENNESS = 350, PAIR_EVENNESS = 200, OPENING_EVENNESS = 60 };

typedef struct {
    int count, nodes, size, epochs, rate, hindsight;
    uint64_t seed;
    const char *rule_id, *from, *against, *vary;
    Rule rule;
    Tuner tuner;
    Arguments arguments;
} Settings;

typedef struct {
    Contender contenders[2];
    Terms terms;
    Random random;
    int count;
    Tuner *tuner;
} Bout;

static void print_openings(Bout *bout)
{
    for (int i = 0; i < bout->count; i++) {
        TrainingGame game;
        selfplay_opening(bout->contenders, bout->terms, OPENING_EVENNESS, &bout->random, &game);
        training_game_write(&game, stdout);
    }
}

static void play_games(Bout *bout)
{
    games_write_header(bout->terms, stdout);
    for (int i = 0; i < bout->count; i++) {
        TrainingGame game;
        selfplay_opening(bout->contenders, bout->terms, GAME_EVENNESS, &bout->random, &game);
        selfplay_finish(bout->contenders, bout->contenders, &game);
        training_game_write(&game, stdout);
        fflush(stdout);
    }
}

static void play_match(Bout *bout)
{
    Contender *contenders = bout->contenders;
    Lead lead = {0};
    games_write_header(bout->terms, stdout);
    for (int i = 0; i < bout->count; i += 2) {
        TrainingGame opening;
        selfplay_opening(&contenders[i / 2 % 2], bout->terms, PAIR_EVENNESS, &bout->random,
                         &opening);
        tuner_deal(bout->tuner, &bout->random, &contenders[0].tuning, &contenders[1].tuning);
        int of_pair = selfplay_pair(contenders, &opening, stdout);
        lead_add(&lead, of_pair);
        tuner_note(bout->tuner, of_pair);
        fflush(stdout);
    }
    tuner_write(bout->tuner, stderr);
    fputs("the first weights: ", stderr);
    lead_write(&lead, stderr);
}

static bool play(Settings *settings, void (*command)(Bout *), Problem *problem)
{
    const char *first = settings->arguments.operands[1];
    const char *paths[2] = {first, settings->against ? settings->against : first};
    Bout bout = {.terms = terms_plain(settings->size),
                 .random = {settings->seed},
                 .count = settings->count,
                 .tuner = &settings->tuner};
    Network *networks[2] = {NULL, NULL};
    bool ok = true;
    for (int i = 1; i >= 0 && ok; i--) {
        networks[i] = network_read(paths[i], &bout.terms.rule, problem);
        bout.contenders[i] =
            (Contender){engine_create(ENGINE_MEMORY), networks[i], USUAL_TUNING, settings->nodes};
        ok = networks[i] && (bout.contenders[i].engine || FAIL(problem, "out of memory"));
    }
    if (settings->rule_id)
        bout.terms.rule = settings->rule;
    if (ok)
        command(&bout);
    for (int i = 0; i < 2; i++) {
        engine_destroy(bout.contenders[i].engine);
        aligned_destroy(networks[i]);
    }
    return ok && ((fflush(stdout) == 0 && !ferror(stdout)) ||
                  FAIL(problem, "cannot write to standard output"));
}

static bool fit_to_games(const Settings *settings, Problem *problem)
{
    static Weights weights;
    const Arguments *arguments = &settings->arguments;
    FitPlan plan = {.epochs = settings->epochs,
                    .rate = (float)settings->rate / 10000,
                    .seed = settings->seed,
                    .log = stderr};
    Weights *start = settings->from ? weights_read(settings->from, &plan.rule, problem) : NULL;
    Samples *samples = samples_create((float)settings->hindsight / 100);
    bool ok = (start || !settings->from) && weights_may_replace(arguments->operands[1], problem);
    plan.start = start;
    for (int i = 2; ok && i < arguments->count; i++)
        ok = games_read(arguments->operands[i], samples_add_game, samples, problem);
    plan.rule = settings->rule_id ? settings->rule : samples->rule;
    ok = ok && (samples->studied->len > 0 || FAIL(problem, "there are no positions to fit to"));
    ok = ok && (fit(samples, &plan, &weights) || FAIL(problem, "out of memory"));
    samples_destroy(samples);
    aligned_destroy(start);
    return ok && weights_write(arguments->operands[1], &weights, plan.rule, problem);
}

static int run(const Usage *usage, Settings *settings)
{
    const char *name = settings->arguments.operands[0];
    void (*command)(Bout *) = strcmp(name, "play") == 0       ? play_games
                              : strcmp(name, "match") == 0    ? play_match
                              : strcmp(name, "openings") == 0 ? print_openings
                                                              : NULL;
    Problem problem;
    if (!command && strcmp(name, "fit") != 0)
        return flags_usage_error(usage, "unknown command \"%s\"", name);
    if (command && settings->arguments.count > 2)
        return flags_usage_error(usage, "%s takes one file of weights", name);
    if (settings->rule_id && !rule_parse(settings->rule_id, &settings->rule))
        return flags_usage_error(usage, "unknown rule \"%s\"", settings->rule_id);
    if (!tuner_parse(&settings->tuner, settings->vary, &problem))
        return flags_usage_error(usage, "--vary: %s", problem.text);
    if (command ? play(settings, command, &problem) : fit_to_games(settings, &problem))
        return EXIT_OK;
    fprintf(stderr, "fiveline-train: %s\n", problem.text);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    program_start(&argc, &argv);
    Settings settings = {.count = 1000,
                         .nodes = 2000,
                         .size = BOARD_DEFAULT_SIZE,
                         .epochs = 4,
                         .rate = 30,
                         .hindsight = 70,
                         .seed = 1,
                         .vary = ""};
    const Flag flags[] = {
        FLAG_TEXT("--rule", "ID", &settings.rule_id,
                  "the rule (that of the weights; in fit, of the first game)"),
        FLAG_INT("--size", "N", &settings.size, BOARD_MIN_SIZE, BOARD_MAX_SIZE,
                 "of the board (15)"),
        FLAG_INT("--count", "N", &settings.count, 1, 100000000, "games or openings (1000)"),
        FLAG_INT("--nodes", "N", &settings.nodes, 1, 100000000, "nodes for a move (2000)"),
        FLAG_TEXT("--against", "WEIGHTS", &settings.against,
                  "the other side in a match (the same)"),
        FLAG_TEXT("--vary", "LIST", &settings.vary,
                  "constants to try in a match: NAME=LOW:HIGH,..."),
        FLAG_TEXT("--from", "WEIGHTS", &settings.from, "where fitting starts (at random)"),
        FLAG_INT("--epochs", "N", &settings.epochs, 1, 1000, "passes over the games (4)"),
        FLAG_INT("--rate", "N", &settings.rate, 1, 1000, "of learning, in 10000ths (30)"),
        FLAG_INT("--hindsight", "N", &settings.hindsight, 0, 100,
                 "percent of a target that comes from later moves (70)"),
        FLAG_UINT64("--seed", "N", &settings.seed, "for every random choice (1)"),
        {0}};
    const Usage usage = {
        "fiveline-train",
        "play|match|openings|fit WEIGHTS [GAMES...] [FLAGS]",
        "play prints games of Master against itself. match prints pairs of games\n"
        "between two weights or two values of constants, and says which is better.\n"
        "openings prints even openings. fit writes WEIGHTS, fitted to GAMES.",
        flags,
        2,
        OPERANDS_MAX};
    if (!flags_parse(&usage, argc, argv, &settings.arguments))
        return settings.arguments.exit_status;
    return run(&usage, &settings);
}
