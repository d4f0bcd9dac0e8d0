/* records_bench sgf [KB | FILE]   opens a tree of variations, made up to that size, or a file
 * records_bench games [COUNT]     lists a folder of kept rounds
 * records_bench review FILE [AI]  analyses a record
 * One measurement a run, so that the peak memory is that measurement's own. */
#include "engine/base/clock.h"
#include "engine/base/file.h"
#include "engine/os/program.h"
#include "engine/records/library.h"
#include "engine/review/review.h"
#include "tests/records/support.h"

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
    int64_t cpu_start = clock_cpu_us();
    for (int run = 0; run < RUNS; run++) {
        int64_t start = clock_now_us();
        if (!work(path))
            return false;
        times[run] = clock_now_us() - start;
    }
    qsort(times, RUNS, sizeof *times, ascending);
    int64_t median = times[RUNS / 2];
    printf("median of %d: %.1f ms; processor time: %.1f ms; peak memory: %.1f MiB\n", RUNS,
           (double)median / 1e3, (double)(clock_cpu_us() - cpu_start) / RUNS / 1e3,
           (double)program_peak_memory() / (1024 * 1024));
    return true;
}

static bool open_record(const char *path)
{
    Record record;
    return record_read(path, 0, &record, &problem);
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
    if (file_exists(argument))
        return measure(open_record, argument);
    Path path = path_join(folder, "tree.sgf");
    return write_tree(path.text, strtol(argument, NULL, 10) * 1000) &&
           measure(open_record, path.text);
}

static bool bench_games(const char *folder, long count)
{
    Random random = {1};
    for (long i = 0; i < count; i++) {
        Game round = random_round(&random, BOARD_DEFAULT_SIZE, BOARD_MAX_POINTS);
        Record record;
        record_init(&record, &round, "You", "Master");
        record.origin =
            (RecordOrigin){.kind = KIND_MATCH,
                           .stamp = {random_next(&random), random_below(&random, INT32_MAX), 0},
                           .person = STONE_BLACK,
                           .opponent_count = 1,
                           .opponents = {"master"}};
        if (!record_write(&record, path_format("%s/%ld.sgf", folder, i).text, false, &problem))
            return false;
    }
    return measure(list_games, folder);
}

static bool bench_review(const char *path, const char *spec)
{
    static Review review;
    static AiEntry ai;
    Record record;
    int64_t start = clock_now_ms();
    if (!record_read(path, 0, &record, &problem) || !ai_resolve(spec, NULL, &ai, &problem))
        return false;
    ReviewJob *job = review_start(&ai, &record.round, 0, NULL, NULL, &problem);
    if (!job)
        return false;
    /* The graph fills in from the last move back. */
    do {
        clock_sleep_ms(5);
        review_snapshot(job, &review);
    } while (review.state == REVIEW_RUNNING && !review.positions[0].known);
    int64_t graph = clock_now_ms() - start;
    review_wait(job);
    review_snapshot(job, &review);
    review_free(job);
    problem = review.problem;
    printf("%d moves: graph after %d ms; verdict after %d ms\n", record.round.count, (int)graph,
           (int)(clock_now_ms() - start));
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
    Path folder = {""};
    bool done = folder_make_temporary(&folder, &problem) && run(argc, argv, folder.text);
    if (!done)
        fprintf(stderr, "%s\n", problem.text);
    folder_remove_tree(folder.text, NULL);
    return !done;
}
