/* fiveline-puzzles: makes the bundled puzzles, and vets them again after the solver has changed. */
#include "engine/base/flags.h"
#include "engine/os/file.h"
#include "engine/os/program.h"
#include "plugins/ai/master/puzzles/games.h"
#include "plugins/ai/master/puzzles/harvest.h"
#include "plugins/ai/master/puzzles/vet.h"

enum { FILE_MAX_BYTES = 16 << 20, WANTED_MAX = 50000, GAMES_PER_SAVE = 100 };

typedef struct {
    const char *path;
    int wanted, games;
    uint64_t seed;
    bool vet;
} Order;

static GArray *load(const char *path, Problem *problem)
{
    g_autofree char *text = NULL;
    FileStatus status = file_load_text(path, FILE_MAX_BYTES, &text, NULL, problem);
    if (status != FILE_OK && status != FILE_MISSING)
        return NULL;
    return puzzles_parse(text ? text : "", path, problem);
}

static int compare_ids(const void *a, const void *b)
{
    return strcmp(((const Puzzle *)a)->id.text, ((const Puzzle *)b)->id.text);
}

/* Ids are hashes, so their order shuffles the puzzles of the day. */
static bool save(const char *path, GArray *puzzles, Problem *problem)
{
    g_array_sort(puzzles, compare_ids);
    g_autofree char *text = puzzles_text(puzzles);
    return file_write(path, text, strlen(text), problem);
}

static GArray *vet_all(Engine *engine, const GArray *puzzles)
{
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(Puzzle));
    for (guint i = 0; i < puzzles->len; i++) {
        Puzzle puzzle = g_array_index(puzzles, Puzzle, i);
        if (vet_puzzle(engine, &puzzle) && !harvest_has(kept, puzzle.id))
            g_array_append_val(kept, puzzle);
        else
            fprintf(stderr, "dropped %s\n", puzzle.id.text);
    }
    return kept;
}

static bool run(Engine *engine, const Order *order, Problem *problem)
{
    g_autoptr(GArray) loaded = load(order->path, problem);
    if (!loaded)
        return false;
    g_autoptr(GArray) puzzles = order->vet ? vet_all(engine, loaded) : g_array_ref(loaded);
    g_autofree Harvest *harvest = harvest_new(engine, puzzles, order->wanted);
    for (int played = 1; played <= order->games; played++) {
        if (!harvest_game(harvest, order->seed + (uint64_t)played))
            break;
        if (played % GAMES_PER_SAVE != 0)
            continue;
        fprintf(stderr, "%d games, %u puzzles\n", played, puzzles->len);
        if (!save(order->path, puzzles, problem))
            return false;
    }
    printf("%u puzzles\n", puzzles->len);
    return save(order->path, puzzles, problem);
}

int main(int argc, char **argv)
{
    program_start(&argc, &argv);
    Order order = {.wanted = 1250};
    const Flag flags[] = {
        FLAG_INT("--games", "N", &order.games, 0, G_MAXINT - 1, "play up to so many (default 0)"),
        FLAG_INT("--count", "N", &order.wanted, 1, WANTED_MAX, "of a full set (default 1250)"),
        FLAG_UINT64("--seed", "N", &order.seed, "the games' seeds follow this one (default 0)"),
        FLAG_SWITCH("--vet", &order.vet, "first prove and rate again those that are in the file"),
        {0},
    };
    const Usage usage = {"fiveline-puzzles",
                         "FILE [--vet] [--games N] [--count N] [--seed N]",
                         "Adds puzzles from Master's games against itself to a file.",
                         flags,
                         1,
                         1};
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    order.path = arguments.operands[0];
    Problem problem = {"out of memory"};
    Engine *engine = games_engine();
    bool done = engine && run(engine, &order, &problem);
    if (engine)
        engine_destroy(engine);
    if (!done)
        fprintf(stderr, "fiveline-puzzles: %s\n", problem.text);
    return done ? EXIT_OK : EXIT_BAD_INPUT;
}
