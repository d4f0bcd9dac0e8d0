#include "engine/words/moves.h"
#include "game/cli/commands.h"
#include "game/cli/host_flags.h"
#include "game/cli/output.h"

#include <glib.h>
#include <inttypes.h>

enum { DEFAULT_DEPTH = 16, DEPTH_MAX = 60, POSITION_TIME_MS = 600000 };

/* Undecided positions from Master's own games. Changing them changes the node count. */
static const struct {
    int size;
    const char *moves;
} POSITIONS[] = {
    {15, "b5a8a4e5"},
    {15, "m10l11m12m9l12k12"},
    {15, "m11l14o9k12l12k13k11j10"},
    {20, "d15d11e14b11d13c11c13c15e11e13"},
    {15, "l1k5l2n1m2m4l5k2k4m6j6i5"},
    {15, "b15c14b12d11e10d10d12e12c10f11g10f8c9c11"},
    {15, "g15a15b14b11d14d11e11e12f13c10e14f14d9e10f10f9"},
    {15, "g8h10f10i8g9i7f7i9i10h9g10g11j8h11h8g6h7e11"},
    {20, "m6m3h1k3k5j5j3i6k4l5l6k6j7j4i5g6j8k7h6i7"},
    {15, "o12j12o13j15j11i11h10k12i12k10k11l12m12l11m10k13l14m11j14k9o11o10l9j8"},
};

typedef struct {
    int wanted_depth;
    atomic_bool reached;
    int64_t start_us;
    /* As they stood at that depth, since a search runs on a little after it is told to stop. */
    uint64_t nodes;
    int64_t time_us;
} DepthRun;

static void note_progress(void *context, const Evaluation *evaluation)
{
    DepthRun *run = context;
    if (atomic_load(&run->reached))
        return;
    run->nodes = evaluation->nodes;
    run->time_us = g_get_monotonic_time() - run->start_us;
    atomic_store(&run->reached, evaluation->depth >= run->wanted_depth);
}

/* Each position gets a fresh player, which remembers nothing of the one before. */
static bool search_position(const AiEntry *ai, const Game *round, DepthRun *run, Fault *fault)
{
    Player *player = player_open(ai);
    const Turn turn = {.game = round, .turn_time_ms = POSITION_TIME_MS, .stop = &run->reached};
    Evaluation result;
    bool searched = player_start(player, NULL, fault);
    run->start_us = g_get_monotonic_time();
    searched = searched && (player_analyze(player, &turn, note_progress, run, &result, fault) ||
                            fault->kind == FAULT_STOPPED);
    player_close(player);
    return searched;
}

static int run_bench(const AiEntry *ai, int depth, bool as_json)
{
    uint64_t nodes = 0;
    int64_t time_us = 1;
    for (size_t i = 0; i < sizeof POSITIONS / sizeof *POSITIONS; i++) {
        Game round;
        Problem error;
        game_init(&round, POSITIONS[i].size);
        if (!moves_play(&round, POSITIONS[i].moves, &error))
            return output_error("%s", error.text);
        DepthRun run = {.wanted_depth = depth};
        Fault fault;
        if (!search_position(ai, &round, &run, &fault))
            return output_error("%s", fault.problem.text);
        nodes += run.nodes;
        time_us += run.time_us;
    }
    uint64_t speed = (uint64_t)((double)nodes * 1e6 / (double)time_us);
    if (as_json)
        return output_json(json_pack("{sI sI sI}", "nodes", (json_int_t)nodes, "nodesPerSecond",
                                     (json_int_t)speed, "timeMs", (json_int_t)(time_us / 1000)));
    printf("%" PRIu64 " nodes\n%" PRIu64 " nodes a second\n", nodes, speed);
    return EXIT_OK;
}

int command_bench(int argc, char **argv)
{
    const char *spec = "master";
    int depth = DEFAULT_DEPTH;
    bool as_json = false;
    HostOptions host = {0};
    const Flag flags[] = {
        FLAG_TEXT("--ai", "AI", &spec, "any AI that can analyse (default master)"),
        FLAG_INT("--depth", "N", &depth, 1, DEPTH_MAX, "how deep to search (default 16)"),
        FLAG_SWITCH("--json", &as_json, "print JSON"),
        HOST_FLAGS(&host),
        {0},
    };
    const Usage usage = {
        .command = "fiveline-cli bench",
        .synopsis = "[--ai AI] [--depth N] [--json]",
        .about = "Searches a fixed set of positions, and prints the node count and the speed.\n"
                 "It ignores the settings. With one thread, Master's count is the same on every\n"
                 "machine.\n" AI_HELP,
        .flags = flags,
    };
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    host_configure(host);
    AiEntry ai;
    Problem problem;
    if (!ai_resolve(spec, NULL, &ai, &problem))
        return output_error("%s", problem.text);
    return run_bench(&ai, depth, as_json);
}
