/* records_bench sgf [KB | FILE]   opens a tree of variations, made up to that size, or a file
 * records_bench games [COUNT]     lists a folder of kept rounds
 * records_bench review FILE [AI]  analyses a record
 * One measurement a run, so that the peak memory is that measurement's own. */
#include "engine/os/file.h"
#include "engine/os/program.h"
#include "engine/records/library.h"
#include "engine/review/review.h"
#include "tests/records/support.h"
#include "tests/usage.h"

#include <stdlib.h>
#include <string.h>

enum { RUNS = 9, TREE_DEPTH = 30 };

static Problem problem;

static int ascending(const void *left, const void *right)
{
    int64_t a = *(const int64_t *)left;
    int64_t b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static bool measure(bool (*work)(const char *path), const char *path)
{
    int64_t times[RUNS];
    int64_t cpu_start = program_cpu_us();
    for (int run = 0; run < RUNS; run++) {
        int64_t start = g_get_monotonic_time();
        if (!work(path))
            return false;
        times[run] = g_get_monotonic_time() - start;
    }
    qsort(times, RUNS, sizeof *times, ascending);
    int64_t median = times[RUNS / 2];
    printf("median of %d: %.1f ms; processor time: %.1f ms; peak memory: %.1f MiB\n", RUNS,
           (double)median / 1e3, (double)(program_cpu_us() - cpu_start) / RUNS / 1e3,
           (double)program_peak_memory() / (1024 * 1024));
    return true;
}

static bool open_record(const char *path)
{
    g_autoptr(Replay) replay = record_read(path, (ReplayOptions){0}, &problem);
    return replay != NULL;
}

static bool list_games(const char *folder)
{
    GameLibrary library;
    bool listed = library_list(folder, NULL, &library, &problem);
    library_free(&library);
    return listed;
}

/* Like an opening book: indented variations, with labels in GBK. */
static bool write_tree(const char *path, long bytes)
{
    FILE *file = file_open(path, "wb", &problem);
    if (!file)
        return false;
    Random random = {1};
    int depth = 0;
    for (long size = fprintf(file, "(;GM[4]SZ[15]"); size < bytes; depth++) {
        while (depth >= TREE_DEPTH || (depth > 0 && random_below(&random, 5) < 2))
            size += fprintf(file, "\n%*s)", depth--, "");
        size += fprintf(file, "\n%*s(;%c[%c%c]LB[hh:\xcc\xec]", depth, "", "BW"[depth % 2],
                        'a' + random_below(&random, 15), 'a' + random_below(&random, 15));
    }
    for (; depth >= 0; depth--)
        fputc(')', file);
    return fclose(file) == 0;
}

static bool bench_sgf(const char *folder, const char *argument)
{
    if (g_file_test(argument, G_FILE_TEST_EXISTS))
        return measure(open_record, argument);
    g_autofree char *path = g_build_filename(folder, "tree.sgf", NULL);
    return write_tree(path, strtol(argument, NULL, 10) * 1000) && measure(open_record, path);
}

static bool bench_games(const char *folder, long count)
{
    Random random = {1};
    for (long i = 0; i < count; i++) {
        Game round = random_round(&random, BOARD_DEFAULT_SIZE, BOARD_MAX_POINTS);
        g_autoptr(Replay) replay = replay_of_game(&round, "You", "Master", 0);
        info_set_origin(
            replay->tree,
            &(RecordOrigin){.kind = KIND_MATCH,
                            .stamp = {random_next(&random), random_below(&random, INT32_MAX), 0},
                            .person = STONE_BLACK,
                            .opponent_count = 1,
                            .opponents = {"master"}});
        g_autofree char *path = g_strdup_printf("%s/%ld.sgf", folder, i);
        if (!record_write(replay, path, false, NULL, &problem))
            return false;
    }
    return measure(list_games, folder);
}

static bool bench_review(const char *path, const char *spec)
{
    static Review review;
    static AiEntry ai;
    int64_t start = g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
    g_autoptr(Replay) replay = record_read(path, (ReplayOptions){0}, &problem);
    if (!replay || !ai_resolve(spec, NULL, &ai, &problem))
        return false;
    ReviewJob *job = review_start(&ai, replay, 0, NULL, NULL, &problem);
    if (!job)
        return false;
    /* The graph fills in from the last move back. */
    do {
        g_usleep(5 * G_TIME_SPAN_MILLISECOND);
        review_snapshot(job, &review);
    } while (review.state == REVIEW_RUNNING && !review.positions[0].known);
    int64_t graph = g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND - start;
    review_wait(job);
    review_snapshot(job, &review);
    review_free(job);
    problem = review.problem;
    printf("%d moves: graph after %d ms; verdict after %d ms\n", replay->game.count, (int)graph,
           (int)(g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND - start));
    return review.state == REVIEW_DONE;
}

static bool run(int argc, char **argv, const char *folder)
{
    const char *mode = argc > 1 ? argv[1] : "";
    if (strcmp(mode, "sgf") == 0)
        return bench_sgf(folder, argc > 2 ? argv[2] : "600");
    if (strcmp(mode, "games") == 0)
        return bench_games(folder, argc > 2 ? strtol(argv[2], NULL, 10) : 10000);
    if (strcmp(mode, "review") == 0 && argc > 2)
        return bench_review(argv[2], argc > 3 ? argv[3] : "master");
    return FAIL(&problem,
                "usage: records_bench sgf [KB | FILE] | games [COUNT] | review FILE [AI]");
}

int main(int argc, char **argv)
{
    program_start(&argc, &argv);
    g_autofree char *folder = g_dir_make_tmp("fiveline-XXXXXX", NULL);
    g_assert(folder);
    bool done = run(argc, argv, folder);
    if (!done)
        fprintf(stderr, "%s\n", problem.text);
    folder_remove_tree(folder, NULL);
    return !done;
}
