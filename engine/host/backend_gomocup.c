#include "engine/host/backend.h"
#include "engine/host/log.h"
#include "engine/host/programs.h"
#include "engine/host/supervisor.h"
#include "engine/os/text.h"
#include "engine/pbrain/lines.h"
#include "engine/pbrain/manager.h"

#include <stdlib.h>
#include <string.h>

enum { RESTART_LIMIT_MS = 3000 };

typedef struct {
    const Launch *launch;
    Supervisor child;
    LineReader lines;
    Manager manager;
    char stray[64]; /* the last line that was no part of the protocol */
} Engine;

static bool send_text(Engine *engine, const char *text, Fault *fault)
{
    return supervisor_send(&engine->child, text, strlen(text), fault);
}

static bool launch_program(Engine *engine, Fault *fault)
{
    const AiEntry *ai = &engine->launch->ai;
    Path folder = path_dirname(ai->path);
    const char *const direct[] = {ai->path, NULL};
    ChildOptions options = {direct, folder.text, CHILD_STDIO};
    engine->lines = (LineReader){0};
    engine->manager = (Manager){0};
    if (supervisor_start(&engine->child, ai->name, &options, fault))
        return true;
    if (!path_has_extension(ai->path, ".py"))
        return false;
    Path python = program_find_python();
    const char *const interpreted[] = {python.text, ai->path, NULL};
    options.argv = interpreted;
    if (!*python.text)
        return FAULT(fault, FAULT_LOAD, "%s needs Python, which is not on the PATH", ai->name);
    return supervisor_start(&engine->child, ai->name, &options, fault);
}

static void end_program(Engine *engine)
{
    Fault ignored;
    if (engine->child.child && !engine->child.unruly)
        send_text(engine, "END\r\n", &ignored);
    supervisor_end(&engine->child);
}

static bool next_line(Engine *engine, Fault *fault)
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

/* The next reply of the wanted kind, or a refusal. All else goes to the log. */
static bool await(Engine *engine, ReplyKind wanted, Reply *reply, Fault *fault)
{
    Buffer said = {0};
    bool found = false;
    engine->stray[0] = '\0';
    while (!found && next_line(engine, fault)) {
        *reply = manager_read_reply(engine->lines.line);
        found = reply->kind == wanted || reply->kind == REPLY_REFUSAL ||
                (wanted == REPLY_MOVE && reply->kind == REPLY_SUGGESTION);
        if (!found)
            buffer_printf(&said, "%s\n", engine->lines.line);
        if (!found && reply->kind != REPLY_REMARK)
            text_copy(engine->stray, sizeof engine->stray, reply->text);
        if (said.size > 0 && (found || engine->lines.size == 0 || said.size > LINES_INPUT_SIZE)) {
            log_write(engine->child.name, buffer_text(&said));
            buffer_truncate(&said, 0);
        }
    }
    log_write(engine->child.name, buffer_text(&said));
    buffer_free(&said);
    if (!found && fault->kind != FAULT_STOPPED && engine->stray[0])
        problem_set(&fault->problem, "%s; it last said \"%s\"", fault->problem.text, engine->stray);
    return found;
}

static bool start_game(Engine *engine, int size, const atomic_bool *stop, Fault *fault)
{
    char command[32];
    snprintf(command, sizeof command, "START %d\r\n", size);
    supervisor_begin(&engine->child,
                     (Errand){.activity = "starting", .limit_ms = START_LIMIT_MS, .stop = stop});
    Reply reply;
    if (!send_text(engine, command, fault) || !await(engine, REPLY_OK, &reply, fault))
        return false;
    manager_new_game(&engine->manager, size);
    return reply.kind == REPLY_OK || FAULT(fault, FAULT_REFUSED, "%s does not play on %dx%d: %s",
                                           engine->child.name, size, size, reply.text);
}

static bool restart_game(Engine *engine, const atomic_bool *stop)
{
    supervisor_begin(&engine->child,
                     (Errand){.activity = "starting", .limit_ms = RESTART_LIMIT_MS, .stop = stop});
    Reply reply;
    Fault ignored;
    if (!send_text(engine, "RESTART\r\n", &ignored) || !await(engine, REPLY_OK, &reply, &ignored))
        return false;
    manager_new_game(&engine->manager, engine->manager.board.size);
    return reply.kind == REPLY_OK;
}

/* Brings the engine to where one command gives it the position. RESTART is optional, so one that
 * fails it in any way is started again. */
static bool prepare(Engine *engine, const ManagerTurn *turn, const atomic_bool *stop, Fault *fault)
{
    int size = engine->manager.board.size;
    if (manager_can_ask(&engine->manager, turn) ||
        (size == turn->board->size && restart_game(engine, stop)))
        return true;
    if (size != 0) {
        end_program(engine);
        if (!launch_program(engine, fault))
            return false;
    }
    return start_game(engine, turn->board->size, stop, fault);
}

static bool await_move(Engine *engine, Point *move, Fault *fault)
{
    Reply reply;
    while (await(engine, REPLY_MOVE, &reply, fault)) {
        *move = reply.point;
        if (reply.kind != REPLY_SUGGESTION)
            return reply.kind == REPLY_MOVE || FAULT(fault, FAULT_REFUSED, "%s gave no move: %s",
                                                     engine->child.name, reply.text);
        char command[48];
        snprintf(command, sizeof command, "PLAY %d,%d\r\n", move->x, move->y);
        if (!send_text(engine, command, fault))
            break;
    }
    return false;
}

static bool engine_move(void *self, const Question *question, const atomic_bool *stop, Point *move,
                        Fault *fault)
{
    Engine *engine = self;
    const ManagerTurn turn = {.board = &question->board,
                              .stones = question->stones,
                              .stone_count = question->stone_count,
                              .to_move = question->to_move,
                              .turn_time_ms = question->turn_time_ms,
                              .match_time_ms = question->match_time_ms,
                              .max_memory = engine->launch->max_memory};
    if (!prepare(engine, &turn, stop, fault))
        return false;
    int64_t limit_ms = (int64_t)question->turn_time_ms + OVERRUN_LIMIT_MS;
    supervisor_begin(&engine->child,
                     (Errand){.activity = "thinking", .limit_ms = limit_ms, .stop = stop});
    Buffer commands = {0};
    manager_ask(&engine->manager, &turn, &commands);
    bool moved =
        send_text(engine, buffer_text(&commands), fault) && await_move(engine, move, fault);
    buffer_free(&commands);
    if (moved)
        manager_moved(&engine->manager, *move);
    return moved;
}

static void engine_close(void *self)
{
    end_program(self);
    free(self);
}

static void *engine_start(const Launch *launch, const atomic_bool *stop, Fault *fault)
{
    (void)stop;
    Engine *engine = calloc(1, sizeof *engine);
    if (!engine)
        return NULL;
    engine->launch = launch;
    if (launch_program(engine, fault))
        return engine;
    free(engine);
    return NULL;
}

const Backend BACKEND_GOMOCUP = {engine_start, engine_move, NULL, engine_close};
