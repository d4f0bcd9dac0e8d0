#include "engine/base/i18n.h"
#include "engine/gomocup/lines.h"
#include "engine/gomocup/manager.h"
#include "engine/gomocup/reports.h"
#include "engine/host/catalog/programs.h"
#include "engine/host/run/deepening.h"
#include "engine/host/run/host_options.h"
#include "engine/host/run/log.h"
#include "engine/host/run/supervisor.h"
#include "engine/os/paths.h"

#include <stdio.h>
#include <string.h>

#define KIND(kind) (1U << (kind))
#define REFUSALS (KIND(REPLY_ERROR) | KIND(REPLY_UNKNOWN))

enum {
    RESTART_LIMIT_MS = 3000,
    ATTENTION_MS = 20,
    ATTENTION_TRIES = 50,
    /* An engine that has sent no INFO block by now is taken to have none. */
    FIRST_REPORT_LIMIT_MS = 3000,
};

/* The forms of SWAP2BOARD, in the order in which they are tried. */
typedef enum { SWAP2_PLAIN, SWAP2_WITH_SIDES, SWAP2_NONE } Swap2Form;

/* How an engine has shown that it reports its lines. */
typedef enum { REPORTS_UNTRIED, REPORTS_IN_BLOCKS, REPORTS_IN_MESSAGES } ReportForm;

typedef struct {
    const AiLaunch *launch;
    Supervisor child;
    LineReader lines;
    Manager manager;
    bool answers_about;
    Swap2Form swap2;
    ReportForm reports;
    EngineReport remark; /* the last message that had a score and a line */
    Game plan; /* after all of its answer to SWAP2BOARD, which the host takes an event at a time */
    int plan_start; /* the events that it had been shown */
    char stray[64]; /* the last line that was no part of the protocol */
} GomocupEngine;

static bool send_text(GomocupEngine *engine, const char *text, Fault *fault)
{
    return supervisor_send(&engine->child, text, strlen(text), fault);
}

static bool launch_program(GomocupEngine *engine, Fault *fault)
{
    const AiEntry *ai = &engine->launch->ai;
    g_autofree char *folder = g_path_get_dirname(ai->path);
    const char *const direct[] = {ai->path, NULL};
    ChildOptions options = {direct, folder, CHILD_STDIO};
    engine->lines = (LineReader){0};
    engine->manager = (Manager){0};
    engine->answers_about = false;
    bool is_python = path_has_extension(ai->path, ".py");
    if (!(is_python && program_has_crlf_interpreter(ai->path)) &&
        supervisor_start(&engine->child, ai->name, &options, fault))
        return true;
    if (!is_python)
        return false;
    g_autofree char *python = program_find_python();
    const char *const interpreted[] = {python, ai->path, NULL};
    options.argv = interpreted;
    if (!python)
        return FAULT(fault, FAULT_LOAD, _("%s needs Python, which is not on the PATH"), ai->name);
    return supervisor_start(&engine->child, ai->name, &options, fault);
}

static void end_program(GomocupEngine *engine)
{
    Fault ignored;
    if (engine->child.child && !engine->child.unruly)
        send_text(engine, "END\r\n", &ignored);
    supervisor_end(&engine->child);
}

static bool next_line(GomocupEngine *engine, Fault *fault)
{
    LineReader *lines = &engine->lines;
    while (!lines_next(lines)) {
        if (!supervisor_read(&engine->child, lines->input, sizeof lines->input, &lines->size,
                             fault))
            return false;
        engine->child.chatter += lines->size;
    }
    return true;
}

static void note_line(GomocupEngine *engine, const Reply *reply, GString *said)
{
    if (reply->kind == REPLY_ABOUT) {
        engine->answers_about = true;
        return;
    }
    if (reply->kind == REPLY_REMARK)
        report_read_message(engine->lines.line, engine->manager.board.size, &engine->remark);
    else
        entry_copy_label(engine->stray, sizeof engine->stray, reply->text);
    g_string_append_printf(said, "%s\n", engine->lines.line);
    /* In batches, since a flood may have thousands of lines in one read. */
    if (engine->lines.used + 1 >= engine->lines.size) {
        log_write(engine->child.name, said->str);
        g_string_truncate(said, 0);
    }
}

/* The next reply whose kind is among the `wanted` bits. All else goes to the log. */
static bool await(GomocupEngine *engine, unsigned wanted, Reply *reply, Fault *fault)
{
    g_autoptr(GString) said = g_string_new(NULL);
    bool found = false;
    engine->stray[0] = '\0';
    while (!found && next_line(engine, fault)) {
        *reply = manager_read_reply(engine->lines.line);
        found = (wanted & KIND(reply->kind)) != 0;
        if (!found)
            note_line(engine, reply, said);
    }
    log_write(engine->child.name, said->str);
    fault->stray_line = !found && fault->kind != FAULT_STOPPED && engine->stray[0];
    if (fault->stray_line)
        problem_set(&fault->problem, _("%s; it last said \"%s\""), fault->problem.text,
                    engine->stray);
    return found;
}

/* An UNKNOWN here can only be for ABOUT, and does no harm. */
static bool start_game(GomocupEngine *engine, Terms terms, const atomic_bool *stop, Fault *fault)
{
    int size = terms.size;
    supervisor_begin(
        &engine->child,
        (Errand){.activity = ACTIVITY_STARTING, .limit_ms = host_start_limit_ms(), .stop = stop});
    g_autoptr(GString) greeting = g_string_new(NULL);
    manager_greet(size, engine->launch->max_memory, greeting);
    Reply reply;
    bool answered = send_text(engine, greeting->str, fault) &&
                    await(engine, KIND(REPLY_OK) | KIND(REPLY_ERROR), &reply, fault);
    if (!answered)
        return false;
    manager_new_game(&engine->manager, terms);
    return reply.kind == REPLY_OK || FAULT(fault, FAULT_REFUSED, _("%s does not play on %dx%d: %s"),
                                           engine->child.name, size, size, reply.text);
}

/* Rapfi drops words that arrive just after its move, while it still counts as thinking. ABOUT is
 * one word and changes nothing, so it is repeated until the engine shows that it listens. */
static bool await_attention(GomocupEngine *engine, const atomic_bool *stop, Fault *fault)
{
    for (int i = 0; engine->answers_about && i < ATTENTION_TRIES; i++) {
        supervisor_begin(
            &engine->child,
            (Errand){.activity = ACTIVITY_THINKING, .limit_ms = ATTENTION_MS, .stop = stop});
        Reply reply;
        if (!send_text(engine, "ABOUT\r\n", fault))
            return false;
        if (await(engine, KIND(REPLY_ABOUT), &reply, fault))
            return true;
        if (fault->kind != FAULT_TIMEOUT)
            return false;
    }
    engine->answers_about = false;
    return true;
}

static bool restart_game(GomocupEngine *engine, Terms terms, const atomic_bool *stop)
{
    supervisor_begin(
        &engine->child,
        (Errand){.activity = ACTIVITY_STARTING, .limit_ms = RESTART_LIMIT_MS, .stop = stop});
    Reply reply;
    Fault ignored;
    if (!send_text(engine, "RESTART\r\n", &ignored) ||
        !await(engine, KIND(REPLY_OK) | REFUSALS, &reply, &ignored))
        return false;
    manager_new_game(&engine->manager, terms);
    return reply.kind == REPLY_OK;
}

/* Brings the engine to where one command gives it the position. RESTART is optional, so one that
 * fails it in any way is started again. */
static bool prepare(GomocupEngine *engine, const ManagerTurn *turn, const atomic_bool *stop,
                    Fault *fault)
{
    int size = engine->manager.board.size;
    bool takes_any_position = turn->lines > 0 && size == turn->game->terms.size &&
                              engine->manager.board.rule == turn->game->terms.rule;
    if (takes_any_position || manager_can_ask(&engine->manager, turn) ||
        (size == turn->game->terms.size && restart_game(engine, turn->game->terms, stop)))
        return true;
    if (size != 0) {
        end_program(engine);
        if (!launch_program(engine, fault))
            return false;
    }
    return start_game(engine, turn->game->terms, stop, fault);
}

static bool await_move(GomocupEngine *engine, Point *move, Fault *fault)
{
    Reply reply;
    while (await(engine, KIND(REPLY_MOVE) | KIND(REPLY_SUGGESTION) | REFUSALS, &reply, fault)) {
        *move = reply.points[0];
        if (reply.kind != REPLY_SUGGESTION)
            return reply.kind == REPLY_MOVE || FAULT(fault, FAULT_REFUSED, _("%s gave no move: %s"),
                                                     engine->child.name, reply.text);
        char command[48];
        snprintf(command, sizeof command, "PLAY %d,%d\r\n", move->x, move->y);
        if (!send_text(engine, command, fault))
            break;
    }
    return false;
}

static bool follow_plan(const GomocupEngine *engine, const Game *game, Event *event)
{
    const Game *plan = &engine->plan;
    if (game->event_count <= engine->plan_start || game->event_count >= plan->event_count ||
        !terms_equal(game->terms, plan->terms))
        return false;
    for (int i = 0; i < game->event_count; i++)
        if (game->events[i].kind != plan->events[i].kind ||
            !point_equal(game->events[i].point, plan->events[i].point))
            return false;
    *event = plan->events[game->event_count];
    return true;
}

typedef void (*AskFn)(Manager *manager, const ManagerTurn *turn, GString *commands);

static bool send_question(GomocupEngine *engine, const Question *question, AskFn ask,
                          const atomic_bool *stop, Fault *fault)
{
    const ManagerTurn turn = {&question->game, question->turn_time_ms, question->match_time_ms,
                              engine->swap2 == SWAP2_WITH_SIDES, question->lines};
    if (!await_attention(engine, stop, fault) || !prepare(engine, &turn, stop, fault))
        return false;
    int64_t limit_ms = (int64_t)question->turn_time_ms + question->extra_ms + OVERRUN_LIMIT_MS;
    supervisor_begin(&engine->child,
                     (Errand){.activity = ACTIVITY_THINKING, .limit_ms = limit_ms, .stop = stop});
    g_autoptr(GString) commands = g_string_new(NULL);
    ask(&engine->manager, &turn, commands);
    return send_text(engine, commands->str, fault);
}

static Evaluation evaluation_of(const EngineReport *report)
{
    Evaluation evaluation = {report->score, report->win_in, report->depth, report->nodes,
                             .line_length = MIN(report->length, EVALUATION_LINE_MAX)};
    memcpy(evaluation.line, report->moves, (size_t)evaluation.line_length * sizeof(Point));
    return evaluation;
}

static bool engine_move(void *self, const Question *question, const atomic_bool *stop,
                        Answer *answer, Fault *fault)
{
    GomocupEngine *engine = self;
    Event planned;
    if (follow_plan(engine, &question->game, &planned) && planned.kind == EVENT_PLACE) {
        answer->move = planned.point;
        return true;
    }
    int64_t began_us = g_get_monotonic_time();
    if (!send_question(engine, question, manager_ask, stop, fault))
        return false;
    answer->setup_ms = (int)(engine->child.began_ms - began_us / 1000);
    engine->remark = (EngineReport){0};
    if (!await_move(engine, &answer->move, fault))
        return false;
    manager_moved(&engine->manager, answer->move);
    if (report_align(&engine->remark, answer->move, question->game.terms.size))
        answer->evaluation = evaluation_of(&engine->remark);
    *fault = (Fault){0};
    return true;
}

/* SWAP2BOARD is optional. An engine that refuses it may have answered each of its lines, or none,
 * so it is started again. `reply` means nothing once the engine's form is SWAP2_NONE. */
static bool ask_swap2(GomocupEngine *engine, const Question *question, const atomic_bool *stop,
                      Reply *reply, Fault *fault)
{
    const unsigned answers = KIND(REPLY_MOVE) | KIND(REPLY_POINTS) | KIND(REPLY_SWAP);
    while (engine->swap2 != SWAP2_NONE) {
        if (!send_question(engine, question, manager_ask_swap2, stop, fault))
            return false;
        bool heard = await(engine, answers | REFUSALS, reply, fault);
        if (!heard && fault->kind != FAULT_TIMEOUT)
            return false;
        *fault = (Fault){0};
        if (heard && (KIND(reply->kind) & answers))
            return true;
        bool objects = heard && reply->kind == REPLY_ERROR && question->game.count > 0;
        engine->swap2 = objects ? engine->swap2 + 1 : SWAP2_NONE;
        engine->child.unruly = true;
        end_program(engine);
        if (!launch_program(engine, fault))
            return false;
    }
    return true;
}

static bool engine_choose(void *self, const Question *question, const atomic_bool *stop,
                          Decision *decision, Fault *fault)
{
    GomocupEngine *engine = self;
    const Game *game = &question->game;
    if (follow_plan(engine, game, &decision->event))
        return true;
    bool has_command = game->terms.opening == OPENING_SWAP2 &&
                       (game->count == 0 || game_step(game).kind == STEP_CHOOSE);
    Reply reply = {.kind = REPLY_STRAY};
    if (has_command && !ask_swap2(engine, question, stop, &reply, fault))
        return false;
    decision->by_host = !has_command || engine->swap2 == SWAP2_NONE;
    if (decision->by_host)
        return true;
    engine->plan = *game;
    engine->plan_start = game->event_count;
    if (!manager_apply_swap2(&reply, &engine->plan))
        return FAULT(fault, FAULT_ILLEGAL, _("%s answered \"%s\", which Swap2 does not allow here"),
                     engine->child.name, reply.text);
    decision->event = engine->plan.events[game->event_count];
    return true;
}

/* Whether that was the last line of its depth. A later line may turn out better than an earlier. */
static bool add_line(Candidates *candidates, const EngineReport *report)
{
    if (report->rank == 0)
        candidates->count = 0;
    if (candidates->count == CANDIDATES_MAX)
        return false;
    Evaluation added = evaluation_of(report);
    int at = candidates->count++;
    for (; at > 0 && candidates->lines[at - 1].score < added.score; at--)
        candidates->lines[at] = candidates->lines[at - 1];
    candidates->lines[at] = added;
    candidates->nodes = report->nodes;
    return report->rank + 1 >= report->line_count;
}

/* Succeeds if the engine's move comes, with or without reports before it. */
static bool analyze_by_blocks(GomocupEngine *engine, const Question *question,
                              const atomic_bool *stop, CandidatesFn report, void *context,
                              Fault *fault)
{
    static const char STOP[] = "YXSTOP\r\n";
    if (!send_question(engine, question, manager_ask_lines, stop, fault))
        return false;
    Errand *errand = &engine->child.errand;
    int64_t limit_ms = errand->limit_ms;
    errand->stop_message = STOP;
    errand->stop_message_size = strlen(STOP);
    if (engine->reports == REPORTS_UNTRIED)
        errand->limit_ms = MIN(limit_ms, FIRST_REPORT_LIMIT_MS);
    EngineReport line = {0};
    Candidates candidates = {0};
    Reply reply;
    while (await(engine, KIND(REPLY_INFO) | KIND(REPLY_MOVE) | REFUSALS, &reply, fault)) {
        if (reply.kind != REPLY_INFO)
            return reply.kind == REPLY_MOVE ||
                   FAULT(fault, FAULT_REFUSED, _("%s gave no analysis: %s"), engine->child.name,
                         reply.text);
        if (!report_read_info(engine->lines.line, &line))
            continue;
        engine->reports = REPORTS_IN_BLOCKS;
        errand->limit_ms = limit_ms;
        if (add_line(&candidates, &line))
            report(context, &candidates);
    }
    return false;
}

/* Asks for a move as in a game, and takes the last message before it that holds a line. */
static bool analyze_by_messages(void *self, const Question *question, const atomic_bool *stop,
                                CandidatesFn report, void *context, Fault *fault)
{
    GomocupEngine *engine = self;
    int size = question->game.terms.size;
    Question plain = *question;
    plain.lines = 0;
    if (!send_question(engine, &plain, manager_ask, stop, fault))
        return false;
    EngineReport line = {0};
    Reply reply;
    do {
        if (!await(engine, KIND(REPLY_REMARK) | KIND(REPLY_MOVE) | REFUSALS, &reply, fault))
            return false;
        report_read_message(engine->lines.line, size, &line);
    } while (reply.kind == REPLY_REMARK);
    if (reply.kind != REPLY_MOVE)
        return FAULT(fault, FAULT_REFUSED, _("%s gave no analysis: %s"), engine->child.name,
                     reply.text);
    manager_moved(&engine->manager, reply.points[0]);
    if (!report_align(&line, reply.points[0], size))
        return FAULT(fault, FAULT_REFUSED, _("%s reported no score and line with its move"),
                     engine->child.name);
    report(context, &(Candidates){1, {evaluation_of(&line)}, .nodes = line.nodes});
    return true;
}

static bool engine_analyze(void *self, const Question *question, const atomic_bool *stop,
                           CandidatesFn report, void *context, Fault *fault)
{
    GomocupEngine *engine = self;
    if (engine->reports != REPORTS_IN_MESSAGES) {
        bool moved = analyze_by_blocks(engine, question, stop, report, context, fault);
        if (engine->reports == REPORTS_IN_BLOCKS || stop_is_set(stop))
            return moved;
        /* Engines that report on every other position just play the centre here. */
        if (moved && question->game.stone_count == 0)
            return true;
        /* It may have answered each line of a command that it does not know, or none. */
        engine->reports = REPORTS_IN_MESSAGES;
        engine->child.unruly = true;
        end_program(engine);
        *fault = (Fault){0};
        if (!launch_program(engine, fault))
            return false;
    }
    return deepening_analyze(analyze_by_messages, engine, question, stop, report, context, fault);
}

static void engine_close(void *self)
{
    end_program(self);
    g_free(self);
}

static void *engine_start(const AiLaunch *launch, const atomic_bool *stop, Fault *fault)
{
    GomocupEngine *engine = g_new0(GomocupEngine, 1);
    engine->launch = launch;
    if (launch_program(engine, fault) &&
        (launch->terms.size == 0 || start_game(engine, launch->terms, stop, fault)))
        return engine;
    engine_close(engine);
    return NULL;
}

const Backend BACKEND_GOMOCUP = {engine_start, engine_move, engine_choose, engine_analyze,
                                 engine_close};
