/* Master's promises to a player: how soon it starts, stops and answers, and in how much memory.
 * Given a file with one move list a line, it times the solver on those instead. */
#include "engine/base/clock.h"
#include "engine/base/text.h"
#include "engine/base/thread.h"
#include "engine/host/run/player.h"
#include "engine/os/program.h"
#include "engine/rules/notation.h"
#include "engine/tactics/solve.h"

#include <string.h>

enum { TRIALS = 40, HOUR_MS = 3600000, PUZZLES_FILE_MAX = 1 << 24 };

static const char QUIET[] = "b5 a8 a4 e5";
static const char FORCED[] = "a1 h8 b1 i8 c1 j9 d1";

typedef struct {
    atomic_bool stop;
    int after_ms;
    int64_t asked_us;
} Alarm;

static void ring(void *context)
{
    Alarm *alarm = context;
    clock_sleep_ms(alarm->after_ms);
    alarm->asked_us = clock_now_us();
    atomic_store(&alarm->stop, true);
}

/* When the answer came. */
static int64_t ask(Player *player, const char *moves, uint32_t time_ms, const atomic_bool *stop)
{
    Game round;
    MoveListError error;
    Point move;
    Fault fault;
    game_init(&round, BOARD_DEFAULT_SIZE);
    game_play_list(&round, moves, &error);
    if (!player_move(player, &(Turn){.round = &round, .turn_time_ms = time_ms, .stop = stop}, &move,
                     &fault))
        fprintf(stderr, "%s\n", fault.problem.text);
    return clock_now_us();
}

static void keep_longest(double *longest_ms, int64_t us)
{
    if ((double)us / 1000 > *longest_ms)
        *longest_ms = (double)us / 1000;
}

static int time_master(const char *spec)
{
    Problem problem;
    int64_t start = clock_now_us();
    Player *player = player_open_spec(spec, NULL, &problem);
    if (!player)
        return fprintf(stderr, "%s\n", problem.text) != 0;
    printf("%s\n  start %.1f ms\n", spec, (double)(clock_now_us() - start) / 1000);
    double stop = 0, forced = 0, turn = 0;
    for (int i = 0; i < TRIALS; i++) {
        start = clock_now_us();
        keep_longest(&forced, ask(player, FORCED, HOUR_MS, NULL) - start);
        start = clock_now_us();
        keep_longest(&turn, ask(player, QUIET, 100, NULL) - start);
    }
    for (int i = 0; i < TRIALS; i++) {
        Alarm alarm = {.after_ms = 1 + 3 * i};
        Thread *thread = thread_start(ring, &alarm, NULL);
        int64_t answered = ask(player, QUIET, HOUR_MS, &alarm.stop);
        thread_join(thread);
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

static int time_solver(const char *path)
{
    Buffer text = {0};
    Problem problem;
    if (text_read_file(path, PUZZLES_FILE_MAX, &text, NULL, &problem) != FILE_OK)
        return fprintf(stderr, "%s\n", problem.text) != 0;
    int count = 0, solved = 0;
    double slowest = 0;
    int64_t start = clock_now_us();
    for (char *line = strtok(text.data, "\n"); line; line = strtok(NULL, "\n"), count++) {
        Game round;
        MoveListError error;
        Solution solution;
        game_init(&round, BOARD_DEFAULT_SIZE);
        int64_t before = clock_now_us();
        if (!game_play_list(&round, line, &error))
            fprintf(stderr, "%s, puzzle %d: %s\n", path, count + 1, error.text);
        else if (round.result == RESULT_PLAYING)
            solved += solve(&round.board, game_to_move(&round), &(SolveLimits){.time_ms = 5000},
                            &solution);
        keep_longest(&slowest, clock_now_us() - before);
    }
    buffer_free(&text);
    printf("solved %d of %d in %.0f ms; slowest %.1f ms\n", solved, count,
           (double)(clock_now_us() - start) / 1000, slowest);
    return solved != count;
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return time_solver(argv[1]);
    return time_master("master") || time_master("master:threads=2");
}
