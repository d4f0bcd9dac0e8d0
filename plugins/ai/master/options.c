#include "plugins/ai/master/options.h"

#include "engine/base/i18n.h"
#include "engine/os/program.h"
#include "plugins/ai/common/request.h"
#include "plugins/ai/common/step_option.h"
#include "plugins/ai/master/search/score.h"

#include <glib.h>
#include <string.h>

enum {
    FULL_STRENGTH = 5,
    FIRST_STEP = 6,
    TOP_STEP = 15,
    OPENING_STONES = 2,
    OPENING_NOISE = 60,
    MOVES_TO_PLAN_FOR = 20, /* with a clock for the whole game */
    /* Kept back for the answer to travel: a fixed part, and a share up to a limit. */
    MARGIN_US = 2000,
    MARGIN_ONE_IN = 50,
    MARGIN_MAX_US = 60000,
};

/* A weaker Master looks less far and judges less exactly, whatever the machine's speed. */
typedef struct {
    int depth, nodes, noise, lapse_percent;
} Handicap;

static const Handicap STRENGTHS[FULL_STRENGTH] = {
    {1, 0, 750, 0}, {2, 0, 380, 0}, {0, 650, 80, 0}, {0, 5500, 30, 0}, {0, 0, 0, 0}};

/* The ladder's. The top step is whatever the strength says. */
static const Handicap STEPS[TOP_STEP - FIRST_STEP] = {
    {1, 0, 420, 12},  /* 6 */
    {2, 0, 500, 12},  /* 7 */
    {2, 0, 200, 3},   /* 8 */
    {3, 0, 260, 0},   /* 9 */
    {0, 750, 100, 0}, /* 10 */
    {0, 1650, 72, 0}, /* 11 */
    {0, 3600, 45, 0}, /* 12 */
    {0, 9500, 25, 0}, /* 13 */
    {0, 27000, 0, 0}, /* 14 */
};

static const FivelineOption STRENGTH = {.struct_size = sizeof(FivelineOption),
                                        .type = FIVELINE_OPTION_NUMBER,
                                        .id = "strength",
                                        .name = N_("Strength"),
                                        .default_value = FULL_STRENGTH,
                                        .min = 1,
                                        .max = FULL_STRENGTH};
static const FivelineOption TIME = {.struct_size = sizeof(FivelineOption),
                                    .type = FIVELINE_OPTION_NUMBER,
                                    .id = "time",
                                    .name = N_("Thinking time"),
                                    .max = 600000,
                                    .step = 250};
static const FivelineOption THREADS = {.struct_size = sizeof(FivelineOption),
                                       .type = FIVELINE_OPTION_NUMBER,
                                       .id = "threads",
                                       .name = N_("Processor cores"),
                                       .default_value = 1,
                                       .min = 1,
                                       .max = THREADS_MAX};
static const FivelineOption STEP = STEP_OPTION(FIRST_STEP, TOP_STEP, TOP_STEP);

const FivelineOption *const OPTION_LIST[OPTION_COUNT] = {&STRENGTH, &TIME, &THREADS, &STEP};

void options_init(Options *options)
{
    for (int i = 0; i < OPTION_COUNT; i++)
        options->values[i] = OPTION_LIST[i]->default_value;
}

void options_set(Options *options, const char *id, int value)
{
    for (int i = 0; i < OPTION_COUNT; i++)
        if (strcmp(id, OPTION_LIST[i]->id) == 0)
            options->values[i] = value;
}

/* 0 without a clock. */
static int64_t usual_time_us(const FivelineRequest *request, uint32_t increment_ms)
{
    return (int64_t)request->match_time_ms * 1000 / MOVES_TO_PLAN_FOR + (int64_t)increment_ms * 750;
}

static int64_t thinking_time_us(const Options *options, const FivelineRequest *request,
                                int64_t usual)
{
    int64_t time = (int64_t)request->turn_time_ms * 1000;
    int64_t chosen = (int64_t)options->values[OPTION_TIME] * 1000;
    int64_t share = MIN(3 * usual, (int64_t)request->match_time_ms * 1000 / 3);
    if (chosen && chosen < time)
        time = chosen;
    if (share && share < time)
        time = share;
    int64_t margin = MARGIN_US + time / MARGIN_ONE_IN;
    return time - (margin < MARGIN_MAX_US ? margin : MARGIN_MAX_US);
}

Task options_task(const Options *options, const FivelineRequest *request, uint32_t increment_ms)
{
    int64_t usual = usual_time_us(request, increment_ms);
    int64_t time = thinking_time_us(options, request, usual);
    Task task = {.board = request_board(request),
                 .to_move = (Stone)request->to_move,
                 .deadline_us = g_get_monotonic_time() + time,
                 .usual_us = usual,
                 /* More threads than cores would only make the answer late. */
                 .threads = smaller(options->values[OPTION_THREADS], program_cpu_count()),
                 .seed = request->seed};
    for (uint32_t age = 0; request->order_known && age < 2 && age < request->stone_count; age++) {
        const FivelineStone *stone = &request->stones[request->stone_count - 1 - age];
        task.recent[age] = cell_at((Point){stone->x, stone->y});
    }
    return task;
}

static Handicap handicap_of(const Options *options)
{
    int step = options->values[OPTION_STEP];
    return step < TOP_STEP ? STEPS[step - FIRST_STEP]
                           : STRENGTHS[options->values[OPTION_STRENGTH] - 1];
}

void options_temper(const Options *options, const FivelineRequest *request, Task *task)
{
    Handicap handicap = handicap_of(options);
    task->depth = handicap.depth;
    task->nodes = (uint64_t)handicap.nodes;
    task->noise =
        larger(handicap.noise, request->stone_count <= OPENING_STONES ? OPENING_NOISE : 0);
    task->seed += request->stone_count;
    if (handicap.depth || handicap.nodes) {
        task->threads = 1;
        task->usual_us = 0;
    }
}

int options_lapse_percent(const Options *options)
{
    return handicap_of(options).lapse_percent;
}
