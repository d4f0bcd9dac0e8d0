/* records_bench sgf [KB | FILE]   opens a tree of variations, made up to that size, or a file
 * records_bench lib [NODES]       opens a RenLib library
 * records_bench search [COUNT]    finds a position among so many kept rounds
 * records_bench lines FILE [AI]   times live analysis's first report at each move of a record
 * records_bench games [COUNT]     lists a folder of kept rounds
 * records_bench review FILE [AI]  analyses a record
 * One measurement a run, so that the peak memory is that measurement's own. */
#include "engine/os/file.h"
#include "engine/os/program.h"
#include "engine/records/library.h"
#include "engine/records/library_search.h"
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

/* With a comment in GBK on every tenth move. */
static bool bench_lib(const char *folder, long nodes)
{
    g_autoptr(GString) bytes =
        g_string_new("\xFFRenLib\xFF\3\4\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF");
    Random random = {1};
    for (long i = 0, depth = 0; i < nodes; i++) {
        bool leaf = depth >= TREE_DEPTH || random_below(&random, 5) < 2;
        bool last = depth > 0 && random_below(&random, 2);
        g_string_append_c(bytes,
                          (char)(16 * random_below(&random, 15) + 1 + random_below(&random, 15)));
        g_string_append_c(bytes,
                          (char)((last ? 0 : 0x80) | (leaf ? 0x40 : 0) | (i % 10 ? 0 : 0x08)));
        g_string_append_len(bytes, "\bBlack wins by \xcc\xec\xd4\xaa", i % 10 ? 0 : 20);
        depth += !last - leaf;
    }
    g_autofree char *path = g_build_filename(folder, "tree.lib", NULL);
    return file_write(path, bytes->str, bytes->len, &problem) && measure(open_record, path);
}

static bool write_games(const char *folder, long count)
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
    return true;
}

static GameIndex *game_index;

/* After one stone, which is the position that most games reach. */
static bool search_games(const char *unused G_GNUC_UNUSED)
{
    Game game;
    game_init(&game, BOARD_DEFAULT_SIZE);
    game_play(&game, (Point){1, 2});
    PositionSearch search = game_index_search(game_index, &game.board, game_to_move(&game));
    position_search_clear(&search);
    return true;
}

static bool bench_search(const char *folder)
{
    game_index = game_index_new(folder, NULL, &problem);
    bool done = game_index && measure(search_games, NULL);
    game_index_free(game_index);
    return done;
}

typedef struct {
    atomic_bool stop;
    int64_t reported_us;
} FirstReport;

static void note_report(void *context, const Candidates *candidates G_GNUC_UNUSED)
{
    FirstReport *first = context;
    if (!atomic_exchange(&first->stop, true))
        first->reported_us = g_get_monotonic_time();
}

/* From one position's first report to the next one's, so stopping the search counts too. */
static bool bench_lines(const char *path, const char *spec)
{
    g_autoptr(Replay) replay = record_read(path, (ReplayOptions){0}, &problem);
    Player *player = replay ? player_open_spec(spec, NULL, &problem) : NULL;
    if (!player)
        return false;
    int64_t times[GAME_MOVES_MAX], since = g_get_monotonic_time();
    int count = 0;
    Fault fault = {.problem.text = "the record is too short"};
    for (int moves = 1; moves < replay->game.count; moves++) {
        Game game = replay->game;
        game_truncate(&game, moves);
        FirstReport first = {0};
        Candidates candidates;
        if (!player_evaluate(player, &(Turn){&game, TURN_UNTIL_STOPPED, .stop = &first.stop},
                             CANDIDATES_MAX, note_report, &first, &candidates, &fault)) {
            count = 0;
            break;
        }
        times[count++] = first.reported_us - since;
        since = first.reported_us;
    }
    player_close(player);
    if (count < 2)
        return FAIL(&problem, "%s", fault.problem.text);
    qsort(times + 1, count - 1, sizeof *times, ascending);
    int64_t median = times[(count + 1) / 2];
    printf("first position: %.1f ms; the next %d: median %.1f ms, worst %.1f ms\n",
           (double)times[0] / 1e3, count - 1, (double)median / 1e3, (double)times[count - 1] / 1e3);
    return true;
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
    long count = argc > 2 ? strtol(argv[2], NULL, 10) : 0;
    if (strcmp(mode, "lib") == 0)
        return bench_lib(folder, count ? count : 1000000);
    if (strcmp(mode, "games") == 0)
        return write_games(folder, count ? count : 10000) && measure(list_games, folder);
    if (strcmp(mode, "search") == 0)
        return write_games(folder, count ? count : 10000) && bench_search(folder);
    if (strcmp(mode, "lines") == 0 && argc > 2)
        return bench_lines(argv[2], argc > 3 ? argv[3] : "master");
    if (strcmp(mode, "review") == 0 && argc > 2)
        return bench_review(argv[2], argc > 3 ? argv[3] : "master");
    return FAIL(
        &problem,
        "usage: records_bench sgf [KB | FILE] | lib [NODES] | games [COUNT] | search [COUNT] | "
        "lines FILE [AI] | review FILE [AI]");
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
