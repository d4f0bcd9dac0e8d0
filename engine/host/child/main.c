/* fiveline-plugin-host: opens one library on the game's behalf, so that its crash or hang is not
 * the game's. Two threads take turns: the one that hears a question answers it, with no hand-over
 * to wait for, while the other listens for a stop. */
#include "engine/base/flags.h"
#include "engine/base/thread.h"
#include "engine/host/catalog/module.h"
#include "engine/host/child/theme_relay.h"
#include "engine/host/run/log.h"
#include "engine/os/program.h"

typedef struct {
    Channel *parent;
    const char *library;
    Launch launch;
    void *ai;
    atomic_bool stop;
    Mutex *listening; /* guards `over` and the reading end of the channel */
    Mutex *thinking;  /* guards the AI once it has started */
    bool over;
} Session;

static void send_outcome(const Session *session, const Fault *fault, int32_t status)
{
    if (fault)
        wire_tell_parent(session->parent, WIRE_FAULT, fault, sizeof *fault);
    else
        wire_tell_parent(session->parent, WIRE_DONE, &status, sizeof status);
}

static void send_manifest(const Session *session, const Manifest *manifest)
{
    for (int i = 0; i < manifest->ai_count; i++)
        wire_tell_parent(session->parent, WIRE_AI, &manifest->ais[i], sizeof(AiEntry));
    for (int i = 0; i < manifest->theme_count; i++)
        wire_tell_parent(session->parent, WIRE_THEME, &manifest->themes[i], sizeof(ThemeEntry));
}

static void list_or_describe(const Session *session, const Message *message)
{
    Fault fault = {.kind = FAULT_LOAD};
    Module *module = module_open(session->library, &fault.problem);
    FivelineThemeSink sink = theme_relay(session->parent);
    int32_t status = FIVELINE_OK;
    if (module && message->type == WIRE_LIST)
        send_manifest(session, &module->manifest);
    else if (module)
        status = module_describe_theme(module, message->payload->str, &sink);
    send_outcome(session, module ? NULL : &fault, status);
    module_close(module);
}

static void send_report(void *parent, const Evaluation *evaluation)
{
    wire_tell_parent(parent, WIRE_REPORT, evaluation, sizeof *evaluation);
}

static void think(Session *session, WireType task, const Question *question)
{
    Fault fault = {0};
    Point move;
    Decision decision;
    if (task == WIRE_CHOOSE) {
        bool done = BACKEND_LOCAL.choose(session->ai, question, &session->stop, &decision, &fault);
        if (done && !decision.by_host)
            wire_tell_parent(session->parent, WIRE_EVENT, &decision.event, sizeof decision.event);
        else
            send_outcome(session, done ? NULL : &fault, FIVELINE_OK);
    } else if (task == WIRE_ANALYZE) {
        bool done = BACKEND_LOCAL.analyze(session->ai, question, &session->stop, send_report,
                                          session->parent, &fault);
        send_outcome(session, done ? NULL : &fault, FIVELINE_OK);
    } else if (BACKEND_LOCAL.move(session->ai, question, &session->stop, &move, &fault)) {
        wire_tell_parent(session->parent, WIRE_POINT, &move, sizeof move);
    } else {
        send_outcome(session, &fault, FIVELINE_FAILED);
    }
}

/* False once the parent has gone. */
static bool await_question(Session *session, Message *message, Question *question)
{
    mutex_lock(session->listening);
    while (!session->over && wire_hear_parent(session->parent, message)) {
        if (wire_unpack(message, WIRE_MOVE, question, sizeof *question) ||
            wire_unpack(message, WIRE_CHOOSE, question, sizeof *question) ||
            wire_unpack(message, WIRE_ANALYZE, question, sizeof *question)) {
            atomic_store(&session->stop, false);
            mutex_unlock(session->listening);
            return true;
        }
        atomic_store(&session->stop, true);
    }
    session->over = true;
    atomic_store(&session->stop, true);
    mutex_unlock(session->listening);
    return false;
}

static void answer_questions(void *context)
{
    Session *session = context;
    Message message = {0};
    Question question;
    while (await_question(session, &message, &question)) {
        mutex_lock(session->thinking);
        think(session, message.type, &question);
        mutex_unlock(session->thinking);
    }
    message_clear(&message);
}

static void run_ai(Session *session)
{
    Fault fault = {FAULT_LOAD, {"out of memory"}};
    session->listening = mutex_create();
    session->thinking = mutex_create();
    if (session->listening && session->thinking)
        session->ai = BACKEND_LOCAL.start(&session->launch, NULL, &fault);
    /* Neither is the main thread, whose stack is small on Windows. */
    Thread *first = session->ai ? thread_start(answer_questions, session, &fault.problem) : NULL;
    Thread *second = first ? thread_start(answer_questions, session, &fault.problem) : NULL;
    send_outcome(session, second ? NULL : &fault, FIVELINE_OK);
    if (first)
        thread_join(first);
    if (second)
        thread_join(second);
    if (session->ai)
        BACKEND_LOCAL.close(session->ai);
    mutex_destroy(session->listening);
    mutex_destroy(session->thinking);
}

/* A child does one job, which its first message names. */
static void serve(Session *session)
{
    Message message = {0};
    bool heard = wire_hear_parent(session->parent, &message);
    if (heard && wire_unpack(&message, WIRE_START, &session->launch, sizeof(Launch)))
        run_ai(session);
    else if (heard)
        list_or_describe(session, &message);
    message_clear(&message);
}

int main(int argc, char **argv)
{
    static Session session;
    session.parent = channel_to_parent(NULL);
    program_start(&argc, &argv);
    const Usage usage = {"fiveline-plugin-host",
                         "LIBRARY",
                         "Runs a plugin for Fiveline, which starts this program itself.",
                         NULL,
                         1,
                         1};
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    if (!session.parent)
        return flags_usage_error(&usage, "to try a plugin, use 'fiveline-cli check'");
    session.library = arguments.operands[0];
    /* A plugin's last printf before a crash is the one that its author wants to see. */
    setvbuf(stdout, NULL, _IONBF, 0);
    log_send_to_parent();
    serve(&session);
    channel_free(session.parent);
    return EXIT_OK;
}
