/* Study in the real window, with a home of its own.
 *   study_bench steps [NODES]   opens a library of so many nodes, and times steps through it
 *   study_bench analysis        times Master's first candidates after each move, and frames */
#include "engine/os/file.h"
#include "engine/rules/notation.h"
#include "game/sdl/loop.h"
#include "tests/usage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS = 2000, USUAL_NODES = 1000000 };

static double now_ms(void)
{
    return (double)g_get_monotonic_time() / 1000;
}

static int ascending(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static GArray *samples_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(double));
}

static void add_sample(GArray *samples, double ms)
{
    g_array_append_val(samples, ms);
}

static void report(const char *name, GArray *samples)
{
    g_array_sort(samples, ascending);
    const double *ms = &g_array_index(samples, double, 0);
    printf("%s: median %.2f ms, 99th percentile %.2f ms, longest %.2f ms, of %u\n", name,
           ms[samples->len / 2], ms[samples->len * 99 / 100], ms[samples->len - 1], samples->len);
}

/* As an opening library is: wide near the root, with long lines further down. */
static void write_variations(GString *sgf, Random *random, Board *board, int depth, int nodes)
{
    int ways = depth < 3 ? 20 : 1 + random_below(random, 3);
    ways = MIN(ways, 1 + nodes / 20);
    for (int way = 0; way < ways && nodes > 0; way++) {
        int share = nodes / (ways - way);
        Point point;
        do
            point = (Point){2 + random_below(random, 11), 2 + random_below(random, 11)};
        while (!board_is_free(board, point));
        g_string_append_printf(sgf, "(;%c[%c%c]%s", "BW"[depth % 2], 'a' + point.x, 'a' + point.y,
                               random_below(random, 10) ? "" : "C[A sure win for Black.]");
        board_set(board, point, STONE_BLACK);
        write_variations(sgf, random, board, depth + 1, share - 1);
        board_set(board, point, STONE_NONE);
        g_string_append_c(sgf, ')');
        nodes -= share;
    }
}

static bool write_library(const char *path, int nodes)
{
    g_autoptr(GString) sgf = g_string_new("(;GM[4]SZ[15]RU[renju]");
    Board board;
    board_init(&board, 15);
    write_variations(sgf, &(Random){1}, &board, 0, nodes);
    g_string_append_c(sgf, ')');
    return file_write(path, sgf->str, sgf->len, NULL);
}

static bool time_steps(Frontend *frontend, const char *home, int nodes)
{
    const Study *study = &frontend->services.app.study;
    g_autofree char *path = g_build_filename(home, "library.sgf", NULL);
    if (!write_library(path, nodes))
        return false;
    double start = now_ms();
    services_open_path(&frontend->services, path);
    frontend_present(frontend);
    if (!study->document->path)
        return false;
    printf("%d nodes open and drawn in %.0f ms\n", tree_node_count(document_tree(study->document)),
           now_ms() - start);

    g_autoptr(GArray) wall = samples_new();
    g_autoptr(GArray) processor = samples_new();
    Random random = {2};
    for (int i = 0; i < STEPS; i++) {
        const Document *document = study->document;
        Action action = ACT(ACTION_STUDY_STEP, 1);
        if (document->depth + 1 == (int)document->line->len)
            action = ACT(ACTION_STUDY_SEEK, .value = 1 + random_below(&random, 3));
        else if (random_below(&random, 3) == 0)
            action = ACT(ACTION_STUDY_VARIATION, random_below(&random, 2) * 2 - 1);
        int64_t used = program_cpu_us();
        start = now_ms();
        frontend_act(frontend, action);
        frontend_present(frontend);
        add_sample(wall, now_ms() - start);
        add_sample(processor, (double)(program_cpu_us() - used) / 1000);
    }
    report("a step, to the screen", wall);
    report("its processor time", processor);
    printf("peak memory: %.0f MiB\n", (double)program_peak_memory() / (1 << 20));
    return true;
}

static bool time_analysis(Frontend *frontend)
{
    static const char MOVES[] = "i8h9g9h8h10i10f8e7j11i11g7h6g6h7h5g5i4f7j8g10k7e6g8i9j9j10l8e8";
    const StudyAnalysis *analysis = &frontend->services.app.study.analysis;
    g_autoptr(GArray) waits = samples_new();
    g_autoptr(GArray) frames = samples_new();
    frontend_act(frontend, ACT(ACTION_STUDY_ANALYSE));
    for (const char *move = MOVES; *move;) {
        for (double end = now_ms() + 500; now_ms() < end;) { /* the pointer crosses the board */
            loop_step(frontend, 16);
            double start = now_ms();
            ui_input(&frontend->ui, &(Input){INPUT_MOVE, .at = {200 + (float)(end - start), 300}});
            frontend_present(frontend);
            add_sample(frames, now_ms() - start);
        }
        Point point;
        move += point_parse(move, 15, &point);
        double start = now_ms();
        frontend_act(frontend, ACT(ACTION_STUDY_MOVE, point.x, point.y));
        while (analysis->on && analysis->shown.count == 0)
            loop_step(frontend, 1);
        add_sample(waits, now_ms() - start);
    }
    report("a move to its candidates on the screen", waits);
    report("a frame while the engine thinks", frames);
    return analysis->on;
}

int main(int argc, char **argv)
{
    bool steps = argc > 1 && strcmp(argv[1], "steps") == 0;
    if (!steps && (argc != 2 || strcmp(argv[1], "analysis") != 0)) {
        fprintf(stderr, "usage: study_bench steps [NODES] | analysis\n");
        return 2;
    }
    g_autofree char *home = g_dir_make_tmp("fiveline-XXXXXX", NULL);
    static const char *const FOLDERS[] = {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME",
                                          "APPDATA"};
    for (size_t i = 0; home && i < G_N_ELEMENTS(FOLDERS); i++)
        g_setenv(FOLDERS[i], home, TRUE);
    SDL_SetMainReady();
    Problem problem = {"no temporary folder"};
    Frontend *frontend = home ? frontend_open(&(Launch){0}, &problem) : NULL;
    if (!frontend || !frontend_open_window(frontend, false, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return 1;
    }
    if (!frontend->theme_ready) {
        fprintf(stderr, "the theme is missing, and a plain board would be too quick to draw\n");
        return 1;
    }
    frontend_act(frontend, ACT(ACTION_STUDY));
    loop_step(frontend, 100);
    int nodes = argc > 2 ? (int)strtol(argv[2], NULL, 10) : USUAL_NODES;
    bool done = steps ? time_steps(frontend, home, nodes) : time_analysis(frontend);
    frontend_close(frontend);
    folder_remove_tree(home, NULL);
    return done ? 0 : 1;
}
