/* A plugin, AI and theme both, whose id says how it misbehaves. With any other id it behaves: it
 * plays the first empty point, or a later one as its options say. */
#include <fiveline/plugin.h>

#include "tests/host/rogue.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { ID_CAPACITY = 40 };

static char id[ID_CAPACITY] = ROGUE_ID_MARK;

typedef struct {
    const FivelineHost *host;
    int skip, backwards, moves;
} Rogue;

static bool is(const char *habit)
{
    /* Volatile, or the compiler would use the id that it saw. */
    const char *volatile own = id;
    return strcmp(own, habit) == 0;
}

static void misbehave(const char *when)
{
    static const char *const FORMS[] = {"crash-%s", "hang-%s", "flood-%s", "exit-%s"};
    char habits[4][sizeof id];
    for (int i = 0; i < 4; i++)
        snprintf(habits[i], sizeof id, FORMS[i], when);
    if (is(habits[0])) {
        printf("last words");
        rogue_crash();
    }
    if (is(habits[1]))
        rogue_hang();
    if (is(habits[2]))
        rogue_flood("All work and no play makes a dull plugin.\n");
    if (is(habits[3]))
        _Exit(3);
}

__attribute__((constructor)) static void on_load(void)
{
    misbehave("loading");
}

static void *create(const FivelineHost *host)
{
    misbehave("creating");
    Rogue *rogue = is("unwilling") ? NULL : calloc(1, sizeof *rogue);
    if (rogue)
        rogue->host = host;
    return rogue;
}

static void destroy(void *instance)
{
    misbehave("closing");
    free(instance);
}

static FivelinePoint empty_point(const Rogue *rogue, const FivelineRequest *request, int skip)
{
    int count = request->size * request->size;
    FivelinePoint point = {0, 0};
    for (int step = 0; step < count && skip >= 0; step++) {
        int i = rogue->backwards ? count - 1 - step : step;
        if (request->cells[i] == FIVELINE_EMPTY) {
            point = (FivelinePoint){i % request->size, i / request->size};
            skip--;
        }
    }
    return point;
}

static void dawdle(const FivelineRequest *request)
{
    int64_t until = g_get_monotonic_time() / 1000 + request->turn_time_ms;
    if (is("late"))
        until += request->turn_time_ms;
    while ((is("patient") || is("late") || is("deaf")) && g_get_monotonic_time() / 1000 < until &&
           (is("deaf") || !request->should_stop(request)))
        g_usleep(1 * G_TIME_SPAN_MILLISECOND);
}

static int32_t move(void *instance, const FivelineRequest *request, FivelinePoint *point)
{
    Rogue *rogue = instance;
    rogue->host->log(rogue->host, "thinking about 100%s of it");
    misbehave("thinking");
    if (is("second-crash") && rogue->moves == 1)
        rogue_crash();
    dawdle(request);
    *point = empty_point(rogue, request, rogue->skip + (is("fickle") ? rogue->moves % 2 : 0));
    rogue->moves++;
    bool crowded = request->stone_count + 2 >= (uint32_t)(request->size * request->size);
    if (is("off-board") || (is("lost-when-full") && crowded))
        point->x = request->size;
    if ((is("occupied") || is("eraser")) && request->stone_count > 0)
        *point = (FivelinePoint){request->stones[0].x, request->stones[0].y};
    if (is("eraser"))
        memset((void *)request->cells, 0, (size_t)request->size * request->size);
    return is("resigns") ? FIVELINE_FAILED : FIVELINE_OK;
}

/* Its line repeats a point, and its score is out of range. */
static int32_t analyze(void *instance, const FivelineRequest *request, FivelineReportFn report,
                       void *context)
{
    FivelinePoint line[3] = {{0, 0}, empty_point(instance, request, 1)};
    int32_t status = move(instance, request, &line[0]);
    line[2] = line[0];
    for (int depth = 1; depth <= 3 && !is("silent"); depth++)
        report(context, &(FivelineReport){.struct_size = sizeof(FivelineReport),
                                          .score = 99999,
                                          .depth = depth,
                                          .line = line,
                                          .line_length = 3});
    return status;
}

static void set_option(void *instance, const char *option, int32_t value)
{
    Rogue *rogue = instance;
    if (strcmp(option, "skip") == 0)
        rogue->skip = value;
    if (strcmp(option, "from") == 0)
        rogue->backwards = value;
    if (strcmp(option, "loud") == 0 && value && is("fragile"))
        rogue_crash();
}

static FivelineOption skip = {sizeof skip, FIVELINE_OPTION_NUMBER, "skip", "Skip", 0, 0, 5, 0,
                              NULL};

static const void *get_extension(const char *name)
{
    static const char *const ENDS[] = {"Top", "Bottom", NULL};
    static const FivelineOption LOUD = {sizeof LOUD, FIVELINE_OPTION_SWITCH, .id = "loud"};
    static const FivelineOption FROM = {sizeof FROM, FIVELINE_OPTION_CHOICE, .id = "from",
                                        .choices = ENDS};
    static const FivelineOption *const LIST[] = {&skip, &LOUD, &FROM};
    static const FivelineOptions OPTIONS = {sizeof OPTIONS, 3, LIST, set_option};
    static const FivelineAnalysis ANALYSIS = {sizeof ANALYSIS, 0, analyze};
    if (strcmp(name, FIVELINE_EXT_OPTIONS) == 0)
        return &OPTIONS;
    return strcmp(name, FIVELINE_EXT_ANALYSIS) == 0 ? &ANALYSIS : NULL;
}

static int32_t describe(const FivelineHost *host, const FivelineThemeSink *sink)
{
    static const char STONE[] = "<svg width='100' height='100'><circle r='45'/></svg>";
    (void)host;
    sink->color(sink, "grid.color", 0x123456ff);
    sink->number(sink, "stones.scale", 0.75);
    sink->text(sink, "sweep.style", "dashed");
    sink->data(sink, "stones.black", STONE, is("huge") ? UINT64_MAX : sizeof STONE - 1);
    misbehave("describing");
    if (is("resigns"))
        sink->problem(sink, "not today");
    return is("resigns") ? FIVELINE_FAILED : FIVELINE_OK;
}

FIVELINE_EXPORT const FivelinePlugin *fiveline_plugin_entry(void)
{
    static FivelineAi ai;
    static FivelineTheme theme;
    static FivelinePlugin plugin;
    static const FivelineAi *const AIS[] = {&ai};
    static const FivelineTheme *const THEMES[] = {&theme};
    ai = (FivelineAi){.struct_size = is("unsized") ? 0 : sizeof ai,
                      .rank = is("first") ? 1 : 500,
                      .id = id,
                      .name = is("wordy") ? "五五五五五五五五五五五五五五五五五五五五五五五五"
                              : is("garbled") ? "Two\nlines \xff"
                                              : id,
                      .sizes = is("sizeless") ? 15 : FIVELINE_SIZE(9) | FIVELINE_SIZE(15),
                      .rules = is("ruleless")    ? 1U << 20
                               : is("every-bit") ? UINT32_MAX
                                                 : FIVELINE_RULE_FREESTYLE,
                      .flags = FIVELINE_AI_DETERMINISTIC,
                      .create = create,
                      .destroy = destroy,
                      .move = is("moveless") ? NULL : move,
                      .get_extension = get_extension};
    skip.default_value = is("bad-default") ? 6 : 0;
    theme = (FivelineTheme){sizeof theme, 500, id, id, NULL, describe};
    plugin = (FivelinePlugin){sizeof plugin, is("future") ? 2 : 1, 1, 1, AIS, THEMES, NULL};
    return is("null") ? NULL : &plugin;
}
