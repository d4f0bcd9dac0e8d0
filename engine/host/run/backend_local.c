#include <fiveline/ext/lines.h>
#include <fiveline/ext/opening.h>

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/host/catalog/host_extensions.h"
#include "engine/host/catalog/module.h"
#include "engine/host/run/deepening.h"

#include <glib.h>
#include <string.h>

typedef struct {
    const char *name;
    bool is_bundled;
    Module *module;
    const FivelineAi *ai;
    const AiEntry *declared;
    void *instance;
} LocalAi;

typedef struct {
    CandidatesFn report;
    void *context;
} ReportRelay;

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

static bool create(LocalAi *local, const AiLaunch *launch, Fault *fault)
{
    Module *module = local->module;
    int index = 0;
    while (index < module->manifest.ai_count &&
           strcmp(module->manifest.ais[index].id, launch->ai.id) != 0)
        index++;
    if (index == module->manifest.ai_count)
        return FAULT(fault, FAULT_LOAD, _("%s is no longer in %s"), local->name, launch->ai.path);
    local->ai = module->plugin->ais[index];
    local->declared = &module->manifest.ais[index];
    module->host.max_memory = launch->max_memory;
    text_copy(module->log_source, sizeof module->log_source, launch->ai.id);

    local->instance = local->ai->create ? local->ai->create(&module->host) : NULL;
    if (local->ai->create && !local->instance)
        return FAULT(fault, FAULT_LOAD, _("%s could not start: create returned NULL"), local->name);
    const FivelineOptions *options = manifest_extension(local->ai, FIVELINE_EXT_OPTIONS);
    for (int i = 0; i < local->declared->option_count; i++) {
        const AiOption *option = &local->declared->options[i];
        options->set(local->instance, option->id, value_for(option, &launch->ai));
    }
    return true;
}

static void *local_start(const AiLaunch *launch, const atomic_bool *stop, Fault *fault)
{
    (void)stop;
    fault->kind = FAULT_LOAD;
    LocalAi *local = g_new0(LocalAi, 1);
    local->name = launch->ai.name;
    local->is_bundled = launch->ai.origin == ORIGIN_BUNDLED;
    local->module = module_open(launch->ai.path, &fault->problem);
    if (local->module && create(local, launch, fault))
        return local;
    module_close(local->module);
    g_free(local);
    return NULL;
}

/* A request with all that it points to. These are copies, since a plugin that casts const away
 * must not change the judge's board. */
typedef struct {
    FivelineRequest request;
    RequestData data;
    uint8_t cells[BOARD_MAX_POINTS];
    FivelineStone stones[BOARD_MAX_POINTS];
} RequestCopy;

static int32_t should_stop(const FivelineRequest *request)
{
    const RequestData *data = request->host_data;
    return stop_is_set(data->stop);
}

static uint32_t list_stones(const Game *game, FivelineStone *stones)
{
    uint32_t count = 0;
    int size = game->terms.size;
    for (int i = 0; i < size * size; i++)
        if (game->start.cells[i] != STONE_NONE)
            stones[count++] = (FivelineStone){i % size, i / size, game->start.cells[i]};
    for (int i = 0; i < game->count; i++)
        if (!point_is_pass(game->moves[i]))
            stones[count++] = (FivelineStone){game->moves[i].x, game->moves[i].y,
                                              (int32_t)game_color_of_move(game, i)};
    return count;
}

static const FivelineRequest *prepare(RequestCopy *call, const Question *question,
                                      const atomic_bool *stop)
{
    const Game *game = &question->game;
    int opponent_ms = game->time_left_ms[seat_other(game_step(game).seat)];
    call->data =
        (RequestData){.stop = stop,
                      .clock = {sizeof(FivelineClock), question->match_time_ms,
                                (uint32_t)opponent_ms, (uint32_t)game->terms.clock.increment_ms}};
    memcpy(call->cells, game->board.cells, sizeof call->cells);
    call->request = (FivelineRequest){.struct_size = sizeof(FivelineRequest),
                                      .rule = rule_bit(game->terms.rule),
                                      .size = game->terms.size,
                                      .to_move = (int32_t)game_to_move(game),
                                      .cells = call->cells,
                                      .stones = call->stones,
                                      .stone_count = list_stones(game, call->stones),
                                      .order_known = !game_has_set_up(game),
                                      .turn_time_ms = question->turn_time_ms,
                                      .match_time_ms = question->match_time_ms,
                                      .seed = question->seed,
                                      .host_data = &call->data,
                                      .should_stop = should_stop};
    return &call->request;
}

/* A bundled AI fails only when it cannot load a file, and logs why. */
static bool lacks_a_file(const LocalAi *local, int32_t status, Fault *fault)
{
    if (!local->is_bundled || status != FIVELINE_FAILED)
        return false;
    Problem cause = module_take_last_logged();
    return cause.text[0] &&
           !FAULT(fault, FAULT_LOAD, _("%s could not start: %s"), local->name, cause.text);
}

static FivelineChoice choice_for(Event event)
{
    static const int32_t KINDS[EVENT_KIND_COUNT] = {
        [EVENT_PLACE] = FIVELINE_CHOICE_PLACE,     [EVENT_SWAP] = FIVELINE_CHOICE_SWAP,
        [EVENT_KEEP] = FIVELINE_CHOICE_KEEP,       [EVENT_ADD_TWO] = FIVELINE_CHOICE_ADD_TWO,
        [EVENT_DECLARE] = FIVELINE_CHOICE_DECLARE, [EVENT_OFFER] = FIVELINE_CHOICE_OFFER,
        [EVENT_PICK] = FIVELINE_CHOICE_PICK};
    return (FivelineChoice){KINDS[event.kind], {event.point.x, event.point.y}, event.count};
}

static bool local_choose(void *self, const Question *question, const atomic_bool *stop,
                         Decision *decision, Fault *fault)
{
    const LocalAi *local = self;
    const Game *game = &question->game;
    Event events[LEGAL_EVENTS_MAX];
    FivelineChoice choices[LEGAL_EVENTS_MAX];
    FivelinePoint offers[OFFERS_MAX];
    uint32_t count = (uint32_t)game_legal_events(game, events), index = UINT32_MAX;
    for (uint32_t i = 0; i < count; i++)
        choices[i] = choice_for(events[i]);
    for (int i = 0; i < game->offer_count; i++)
        offers[i] = (FivelinePoint){game->offers[i].x, game->offers[i].y};
    Step due = game_step(game);
    const FivelineStep step = {.struct_size = sizeof step,
                               .own_color = (int32_t)game_color_of(game, due.seat),
                               .opening = opening_id(game->terms.opening),
                               .choices = choices,
                               .choice_count = count,
                               .left = (uint32_t)due.left,
                               .swap_follows = due.swap_follows,
                               .offer_count = (uint32_t)game->offer_count,
                               .offers = offers};
    RequestCopy call;
    const FivelineOpening *opening = manifest_extension(local->ai, FIVELINE_EXT_OPENING);
    int32_t status =
        opening ? opening->choose(local->instance, prepare(&call, question, stop), &step, &index)
                : FIVELINE_LEAVE_TO_HOST;
    /* An index that is out of range becomes an event that no step takes. */
    *decision =
        (Decision){.event = index < count ? events[index] : (Event){.kind = EVENT_KIND_COUNT},
                   .by_host = status == FIVELINE_LEAVE_TO_HOST};
    if (lacks_a_file(local, status, fault))
        return false;
    return status == FIVELINE_OK || decision->by_host ||
           FAULT(fault, FAULT_REFUSED, _("%s made no choice: it returned %d, not FIVELINE_OK"),
                 local->name, (int)status);
}

/* One that makes no sense has no line. */
static Evaluation copy_report(const FivelineReport *report)
{
    if (!report || report->struct_size < offsetof(FivelineReport, reserved) || !report->line)
        return (Evaluation){0};
    Evaluation evaluation = {.score = report->score,
                             .win_in = report->win_in,
                             .depth = report->depth,
                             .nodes = report->nodes};
    for (uint32_t i = 0; i < report->line_length && i < EVALUATION_LINE_MAX; i++)
        evaluation.line[evaluation.line_length++] = (Point){report->line[i].x, report->line[i].y};
    return evaluation;
}

static void keep_report(void *kept, const FivelineReport *report)
{
    *(Evaluation *)kept = copy_report(report);
}

static bool local_move(void *self, const Question *question, const atomic_bool *stop,
                       Answer *answer, Fault *fault)
{
    const LocalAi *local = self;
    RequestCopy call;
    const FivelineRequest *request = prepare(&call, question, stop);
    call.data.report = keep_report;
    call.data.report_context = &answer->evaluation;
    FivelinePoint point = {-1, -1};
    int32_t status = local->ai->move(local->instance, request, &point);
    answer->move = (Point){point.x, point.y};
    if (lacks_a_file(local, status, fault))
        return false;
    return status == FIVELINE_OK ||
           FAULT(fault, FAULT_REFUSED, _("%s gave no move: it returned %d, not FIVELINE_OK"),
                 local->name, (int)status);
}

static void relay_lines(void *context, const FivelineReport *const *lines, uint32_t count)
{
    const ReportRelay *listener = context;
    Candidates candidates = {.count = lines ? (int)MIN(count, CANDIDATES_MAX) : 0};
    for (int i = 0; i < candidates.count; i++)
        candidates.lines[i] = copy_report(lines[i]);
    candidates.nodes = candidates.lines[0].nodes;
    listener->report(listener->context, &candidates);
}

static void relay_report(void *context, const FivelineReport *report)
{
    relay_lines(context, &report, 1);
}

static bool check_analysis_status(const LocalAi *local, int32_t status, Fault *fault)
{
    if (lacks_a_file(local, status, fault))
        return false;
    return status == FIVELINE_OK ||
           FAULT(fault, FAULT_REFUSED, _("%s gave no analysis: it returned %d, not FIVELINE_OK"),
                 local->name, (int)status);
}

static bool analyze_one_line(void *self, const Question *question, const atomic_bool *stop,
                             CandidatesFn report, void *context, Fault *fault)
{
    const LocalAi *local = self;
    const FivelineAnalysis *analysis = manifest_extension(local->ai, FIVELINE_EXT_ANALYSIS);
    if (!analysis)
        return FAULT(fault, FAULT_REFUSED, _("%s no longer offers analysis"), local->name);
    RequestCopy call;
    ReportRelay listener = {report, context};
    int32_t status =
        analysis->analyze(local->instance, prepare(&call, question, stop), relay_report, &listener);
    return check_analysis_status(local, status, fault);
}

static bool local_analyze(void *self, const Question *question, const atomic_bool *stop,
                          CandidatesFn report, void *context, Fault *fault)
{
    const LocalAi *local = self;
    const FivelineLines *lines = manifest_extension(local->ai, FIVELINE_EXT_LINES);
    if (!lines || question->lines == 0)
        return deepening_analyze(analyze_one_line, self, question, stop, report, context, fault);
    G_STATIC_ASSERT(TURN_UNTIL_STOPPED == FIVELINE_UNTIL_STOPPED);
    RequestCopy call;
    ReportRelay listener = {report, context};
    int32_t status = lines->analyze(local->instance, prepare(&call, question, stop),
                                    (uint32_t)question->lines, relay_lines, &listener);
    return check_analysis_status(local, status, fault);
}

static void local_close(void *self)
{
    LocalAi *local = self;
    if (local->ai->destroy)
        local->ai->destroy(local->instance);
    module_close(local->module);
    g_free(local);
}

const Backend BACKEND_LOCAL = {local_start, local_move, local_choose, local_analyze, local_close};
