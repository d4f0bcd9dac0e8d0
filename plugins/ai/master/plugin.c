/* Master, as the plugin interface sees it. */
#include "engine/base/i18n.h"
#include "plugins/ai/common/opening.h"
#include "plugins/ai/common/request.h"
#include "plugins/ai/master/lapse.h"
#include "plugins/ai/master/network/shelf.h"
#include "plugins/ai/master/options.h"
#include "plugins/ai/master/search/engine.h"
#include "plugins/ai/master/search/score.h"

#include <fiveline/ext/clock.h>
#include <fiveline/ext/lines.h>
#include <fiveline/ext/reporter.h>
#include <glib.h>
#include <string.h>

/* It takes no more than this, even where the host would allow it. */
enum { MEMORY_WANTED = 64 << 20 };

typedef struct {
    const FivelineHost *host;
    Engine *engine;
    const Network *network; /* for the rule of the last request, or NULL */
    Options options;
    const FivelineReporter *reporter; /* or NULL */
    const FivelineClocks *clocks;     /* or NULL */
} Master;

typedef struct {
    const FivelineRequest *request;
    FivelineReportFn report; /* one of these two */
    FivelineLinesFn report_lines;
    void *context;
    int told; /* lines in the last report */
} Caller;

static void *create(const FivelineHost *host)
{
    Master *master = g_new0(Master, 1);
    master->host = host;
    master->clocks = fiveline_host_extension(host, FIVELINE_EXT_CLOCK);
    options_init(&master->options);
    master->reporter = fiveline_host_extension(host, FIVELINE_EXT_REPORTER);
    bool tight = host->max_memory && host->max_memory < MEMORY_WANTED;
    master->engine = engine_create(tight ? host->max_memory : MEMORY_WANTED);
    if (master->engine)
        return master;
    g_free(master);
    return NULL;
}

static void destroy(void *instance)
{
    Master *master = instance;
    engine_destroy(master->engine);
    shelf_give_back(master->network);
    g_free(master);
}

static void set_option(void *instance, const char *id, int32_t value)
{
    Master *master = instance;
    options_set(&master->options, id, value);
    /* Or a lower step would play from the memory of a higher one. */
    engine_forget(master->engine);
}

/* Fetches the network for the request's rule, or logs why it cannot. */
static bool prepare(Master *master, const FivelineRequest *request)
{
    Problem problem;
    const Network *earlier = master->network;
    master->network =
        shelf_borrow(master->host->plugin_folder, request_board(request).rule, &problem);
    shelf_give_back(earlier);
    if (!master->network)
        master->host->log(master->host, problem.text);
    return master->network != NULL;
}

static Task task_for(const Master *master, const Options *options, const FivelineRequest *request)
{
    return options_task(options, request,
                        master->clocks ? master->clocks->read(request)->increment_ms : 0);
}

static bool caller_wants_stop(void *context)
{
    const Caller *caller = context;
    return caller->request->should_stop(caller->request);
}

static FivelineReport report_of(const SearchResult *result, FivelinePoint line[RESULT_LINE_MAX])
{
    for (int i = 0; i < result->length; i++)
        line[i] = (FivelinePoint){result->line[i].x, result->line[i].y};
    FivelineReport report = {.struct_size = sizeof report,
                             .score = result->score,
                             .depth = result->depth,
                             .nodes = result->nodes,
                             .line = line,
                             .line_length = (uint32_t)result->length};
    if (score_is_win(result->score))
        report.win_in = SCORE_FIVE - result->score;
    if (score_is_loss(result->score))
        report.win_in = -SCORE_FIVE - result->score;
    return report;
}

static void tell_caller(void *context, const SearchResult *results, int count)
{
    Caller *caller = context;
    FivelinePoint lines[LINES_MAX][RESULT_LINE_MAX];
    FivelineReport reports[LINES_MAX];
    const FivelineReport *list[LINES_MAX] = {NULL};
    for (int i = 0; i < count; i++) {
        reports[i] = report_of(&results[i], lines[i]);
        list[i] = &reports[i];
    }
    caller->told = count;
    if (caller->report_lines)
        caller->report_lines(caller->context, list, (uint32_t)count);
    else
        caller->report(caller->context, list[0]);
}

static SearchResult think(Master *master, Task *task, Caller *caller)
{
    SearchResult result;
    task->network = master->network;
    task->should_stop = caller_wants_stop;
    task->context = caller;
    engine_think(master->engine, task, &result);
    return result;
}

static SearchResult choose_move(Master *master, Task *task, Caller *caller)
{
    Task blind = *task;
    if (lapse_hide_last_stone(&blind, options_lapse_percent(&master->options))) {
        SearchResult result = think(master, &blind, caller);
        if (lapse_check_answer(task, &result))
            return result;
    }
    return think(master, task, caller);
}

static int32_t move(void *instance, const FivelineRequest *request, FivelinePoint *point)
{
    Master *master = instance;
    Task task = task_for(master, &master->options, request);
    if (!prepare(master, request))
        return FIVELINE_FAILED;
    options_temper(&master->options, request, &task);
    SearchResult result = choose_move(master, &task, &(Caller){.request = request});
    *point = (FivelinePoint){result.line[0].x, result.line[0].y};
    FivelinePoint line[RESULT_LINE_MAX];
    FivelineReport report = report_of(&result, line);
    if (master->reporter)
        master->reporter->report(request, &report);
    return FIVELINE_OK;
}

static int32_t search_for(Master *master, const Options *options, Caller caller, int lines)
{
    Task task = task_for(master, options, caller.request);
    if (!prepare(master, caller.request))
        return FIVELINE_FAILED;
    task.thorough = true;
    task.lines = lines;
    task.report = tell_caller;
    SearchResult result = think(master, &task, &caller);
    /* Several lines can be compared only at a depth that all of them have reached. */
    if (caller.told <= 1)
        tell_caller(&caller, &result, 1);
    return FIVELINE_OK;
}

static int32_t analyze(void *instance, const FivelineRequest *request, FivelineReportFn report,
                       void *context)
{
    Master *master = instance;
    return search_for(master, &master->options,
                      (Caller){request, .report = report, .context = context}, 1);
}

static int32_t analyze_lines(void *instance, const FivelineRequest *request, uint32_t wanted,
                             FivelineLinesFn report, void *context)
{
    Master *master = instance;
    /* The thinking time is for play. */
    Options options = master->options;
    options.values[OPTION_TIME] = 0;
    return search_for(master, &options,
                      (Caller){request, .report_lines = report, .context = context},
                      (int)MIN(wanted, LINES_MAX));
}

static int appraise(void *instance, const FivelineRequest *request, const Board *board,
                    Stone to_move, int parts)
{
    Master *master = instance;
    Task task = task_for(master, &master->options, request);
    options_temper(&master->options, request, &task);
    int64_t now = g_get_monotonic_time();
    task.deadline_us = now + (task.deadline_us - now) / parts;
    task.board = *board;
    task.to_move = to_move;
    task.recent[0] = task.recent[1] = NO_CELL;
    task.noise = 0;
    task.thorough = true;
    int score = think(master, &task, &(Caller){.request = request}).score;
    return to_move == STONE_BLACK ? score : -score;
}

static int32_t take_step(void *instance, const FivelineRequest *request, const FivelineStep *step,
                         uint32_t *choice)
{
    if (!prepare(instance, request))
        return FIVELINE_FAILED;
    *choice = opening_choose(&(OpeningJudge){appraise, move, instance, true}, request, step);
    return FIVELINE_OK;
}

static const void *get_extension(const char *name)
{
    static const FivelineOptions OPTIONS = {sizeof OPTIONS, OPTION_COUNT, OPTION_LIST, set_option};
    static const FivelineAnalysis ANALYSIS = {.struct_size = sizeof ANALYSIS, .analyze = analyze};
    static const FivelineOpening OPENING = {.struct_size = sizeof OPENING, .choose = take_step};
    static const FivelineLines LINES = {.struct_size = sizeof LINES, .analyze = analyze_lines};
    if (strcmp(name, FIVELINE_EXT_LINES) == 0)
        return &LINES;
    if (strcmp(name, FIVELINE_EXT_OPENING) == 0)
        return &OPENING;
    if (strcmp(name, FIVELINE_EXT_OPTIONS) == 0)
        return &OPTIONS;
    return strcmp(name, FIVELINE_EXT_ANALYSIS) == 0 ? &ANALYSIS : NULL;
}

const FivelinePlugin *fiveline_plugin_entry(void)
{
    static const FivelineAi AI = {.struct_size = sizeof AI,
                                  .rank = 400,
                                  .id = "master",
                                  .name = N_("Master"),
                                  .description = N_("Reads far ahead, at tournament strength."),
                                  .sizes = FIVELINE_ALL_SIZES,
                                  .rules = ALL_RULES,
                                  .create = create,
                                  .destroy = destroy,
                                  .move = move,
                                  .get_extension = get_extension};
    static const FivelineAi *const AIS[] = {&AI};
    static const FivelinePlugin PLUGIN = {.struct_size = sizeof PLUGIN,
                                          .abi_version = FIVELINE_ABI_VERSION,
                                          .ai_count = 1,
                                          .ais = AIS};
    return &PLUGIN;
}
