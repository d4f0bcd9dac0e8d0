#include "engine/base/text.h"
#include "engine/host/catalog/module.h"
#include "engine/host/run/backend.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    Module *module;
    const FivelineAi *ai;
    const AiEntry *declared;
    void *instance;
} Local;

typedef struct {
    EvaluationFn report;
    void *context;
} Listener;

/* The library may have been rebuilt with other options since `wanted` was read from it. */
static int32_t value_for(const AiOption *option, const AiEntry *wanted)
{
    for (int i = 0; i < wanted->option_count; i++) {
        const AiOption *given = &wanted->options[i];
        if (strcmp(given->id, option->id) == 0 && given->value != given->default_value &&
            given->value >= option->min && given->value <= option->max)
            return given->value;
    }
    return option->default_value;
}

static bool create(Local *local, const Launch *launch, Fault *fault)
{
    Module *module = local->module;
    int index = 0;
    while (index < module->manifest.ai_count &&
           strcmp(module->manifest.ais[index].id, launch->ai.id) != 0)
        index++;
    if (index == module->manifest.ai_count)
        return FAULT(fault, FAULT_LOAD, "%s is no longer in %s", local->name, launch->ai.path);
    local->ai = module->plugin->ais[index];
    local->declared = &module->manifest.ais[index];
    module->host.max_memory = launch->max_memory;
    text_copy(module->log_source, sizeof module->log_source, launch->ai.id);

    local->instance = local->ai->create ? local->ai->create(&module->host) : NULL;
    if (local->ai->create && !local->instance)
        return FAULT(fault, FAULT_LOAD, "%s could not start: create returned NULL", local->name);
    const FivelineOptions *options = manifest_extension(local->ai, FIVELINE_EXT_OPTIONS);
    for (int i = 0; i < local->declared->option_count; i++) {
        const AiOption *option = &local->declared->options[i];
        options->set(local->instance, option->id, value_for(option, &launch->ai));
    }
    return true;
}

static void *local_start(const Launch *launch, const atomic_bool *stop, Fault *fault)
{
    (void)stop;
    Local *local = calloc(1, sizeof *local);
    if (!local)
        return NULL;
    local->name = launch->ai.name;
    local->module = module_open(launch->ai.path, &fault->problem);
    if (local->module && create(local, launch, fault))
        return local;
    module_close(local->module);
    free(local);
    return NULL;
}

static int32_t should_stop(const FivelineRequest *request)
{
    return stop_is_set(request->host_data);
}

/* `question` is a copy, since a plugin that casts const away must not change the judge's board. */
static FivelineRequest request_for(const Question *question, const atomic_bool *stop)
{
    return (FivelineRequest){.struct_size = sizeof(FivelineRequest),
                             .rule = FIVELINE_RULE_FREESTYLE,
                             .size = question->board.size,
                             .to_move = (int32_t)question->to_move,
                             .cells = question->board.cells,
                             .stones = question->stones,
                             .stone_count = (uint32_t)question->stone_count,
                             .order_known = question->order_known,
                             .turn_time_ms = question->turn_time_ms,
                             .match_time_ms = question->match_time_ms,
                             .seed = question->seed,
                             .host_data = (void *)stop,
                             .should_stop = should_stop};
}

static bool local_move(void *self, const Question *question, const atomic_bool *stop, Point *move,
                       Fault *fault)
{
    const Local *local = self;
    Question copy = *question;
    FivelineRequest request = request_for(&copy, stop);
    FivelinePoint point = {-1, -1};
    int32_t status = local->ai->move(local->instance, &request, &point);
    *move = (Point){point.x, point.y};
    return status == FIVELINE_OK ||
           FAULT(fault, FAULT_REFUSED, "%s gave no move: it returned %d, not FIVELINE_OK",
                 local->name, (int)status);
}

static void relay_report(void *context, const FivelineReport *report)
{
    const Listener *listener = context;
    Evaluation evaluation = {0};
    if (report && report->struct_size >= offsetof(FivelineReport, reserved) && report->line) {
        evaluation = (Evaluation){.score = report->score,
                                  .win_in = report->win_in,
                                  .depth = report->depth,
                                  .nodes = report->nodes};
        for (uint32_t i = 0; i < report->line_length && i < EVALUATION_LINE_MAX; i++)
            evaluation.line[evaluation.line_length++] =
                (Point){report->line[i].x, report->line[i].y};
    }
    listener->report(listener->context, &evaluation);
}

static bool local_analyze(void *self, const Question *question, const atomic_bool *stop,
                          EvaluationFn report, void *context, Fault *fault)
{
    const Local *local = self;
    const FivelineAnalysis *analysis = manifest_extension(local->ai, FIVELINE_EXT_ANALYSIS);
    if (!analysis)
        return FAULT(fault, FAULT_REFUSED, "%s no longer offers analysis", local->name);
    Question copy = *question;
    FivelineRequest request = request_for(&copy, stop);
    Listener listener = {report, context};
    int32_t status = analysis->analyze(local->instance, &request, relay_report, &listener);
    return status == FIVELINE_OK ||
           FAULT(fault, FAULT_REFUSED, "%s gave no analysis: it returned %d, not FIVELINE_OK",
                 local->name, (int)status);
}

static void local_close(void *self)
{
    Local *local = self;
    if (local->ai->destroy)
        local->ai->destroy(local->instance);
    module_close(local->module);
    free(local);
}

const Backend BACKEND_LOCAL = {local_start, local_move, local_analyze, local_close};
