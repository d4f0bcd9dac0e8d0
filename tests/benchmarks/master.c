/* Master's promises to a player: how soon it starts, stops and answers, and in how much memory.
 * Given a file with one move list a line, and perhaps a rule, it times the solver on those. */
#include "engine/host/run/player.h"
#include "engine/os/file.h"
#include "engine/tactics/solve.h"
#include "engine/words/moves.h"
#include "tests/usage.h"

#include <string.h>

enum { TRIALS = 40, HOUR_MS = 3600000, PUZZLES_FILE_MAX = 1 << 24, PUZZLE_US = 1000000 };

static const char QUIET[] = "b5 a8 a4 e5";
static const char FORCED[] = "a1 h8 b1 i8 c1 j9 d1";

typedef struct {
    atomic_bool stop;
    int after_ms;
    int64_t asked_us;
} Alarm;

static void *ring(void *context)
{
    Alarm *alarm = context;
    g_usleep((gulong)(alarm->after_ms * G_TIME_SPAN_MILLISECOND));
    alarm->asked_us = g_get_monotonic_time();
    atomic_store(&alarm->stop, true);
    return NULL;
}

/* When the answer came. */
static int64_t ask(Player *player, const char *moves, uint32_t time_ms, const atomic_bool *stop)
{
    Game round;
    Point move;
    Fault fault;
    game_init(&round, BOARD_DEFAULT_SIZE);
    moves_play(&round, moves, NULL);
    if (!player_move(player, &(Turn){.game = &round, .turn_time_ms = time_ms, .stop = stop}, &move,
                     &fault))
        fprintf(stderr, "%s\n", fault.problem.text);
    return g_get_monotonic_time();
}

static void keep_longest(double *longest_ms, int64_t us)
{
    if ((double)us / 1000 > *longest_ms)
        *longest_ms = (double)us / 1000;
}

static int time_master(const char *spec)
{
    Problem problem;
    int64_t start = g_get_monotonic_time();
    Player *player = player_open_spec(spec, NULL, &problem);
    if (!player)
        return fprintf(stderr, "%s\n", problem.text) != 0;
    printf("%s\n  start %.1f ms\n", spec, (double)(g_get_monotonic_time() - start) / 1000);
    double stop = 0, forced = 0, turn = 0;
    for (int i = 0; i < TRIALS; i++) {
        start = g_get_monotonic_time();
        keep_longest(&forced, ask(player, FORCED, HOUR_MS, NULL) - start);
        start = g_get_monotonic_time();
        keep_longest(&turn, ask(player, QUIET, 100, NULL) - start);
    }
    for (int i = 0; i < TRIALS; i++) {
        Alarm alarm = {.after_ms = 1 + 3 * i};
        GThread *thread = g_thread_new("alarm", ring, &alarm);
        int64_t answered = ask(player, QUIET, HOUR_MS, &alarm.stop);
        g_thread_join(thread);
        if (answered < alarm.asked_us)
            fprintf(stderr, "the search ended before it was stopped\n");
        keep_longest(&stop, answered - alarm.asked_us);
    }
    player_close(player);
    printf("  slowest of %d: forced move %.2f ms, turn of 100 ms %.1f ms, stop %.2f ms\n", TRIALS,
           forced, turn, stop);
    printf("  peak memory of the process %.1f MiB\n", (double)program_peak_memory() / (1 << 20));
    return 0;
}

static bool is_late(void *started_us)
{
    return g_get_monotonic_time() - *(int64_t *)started_us > PUZZLE_US;
}

static int time_solver(const char *path, Rule rule)
{
    g_autofree char *text = NULL;
    Problem problem;
    if (file_load_text(path, PUZZLES_FILE_MAX, &text, NULL, &problem) != FILE_OK)
        return fprintf(stderr, "%s\n", problem.text) != 0;
    int count = 0, solved = 0;
    double slowest = 0;
    int64_t start = g_get_monotonic_time();
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n"), count++) {
        Game round;
        Solution solution;
        game_start(&round, (Terms){.rule = rule, .size = BOARD_DEFAULT_SIZE}, SEAT_ONE);
        int64_t before = g_get_monotonic_time();
        if (!moves_play(&round, line, &problem))
            fprintf(stderr, "%s, puzzle %d: %s\n", path, count + 1, problem.text);
        else if (round.result == RESULT_PLAYING)
            solved += solve(
                &round.board, game_to_move(&round),
                &(SolveLimits){.quiet_moves = true, .should_stop = is_late, .context = &before},
                &solution);
        keep_longest(&slowest, g_get_monotonic_time() - before);
    }
    printf("solved %d of %d in %.0f ms; slowest %.1f ms\n", solved, count,
           (double)(g_get_monotonic_time() - start) / 1000, slowest);
    return solved != count;
}

int main(int argc, char **argv)
{
    Rule rule = RULE_FREESTYLE;
    if (argc > 1)
        return (argc > 2 && !rule_parse(argv[2], &rule)) || time_solver(argv[1], rule);
    return time_master("master") || time_master("master:threads=2");
}
