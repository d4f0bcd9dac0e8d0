/* fiveline-plugin-host: opens one library on the game's behalf, so that its crash or hang is not
 * the game's. The AI thinks on a second thread, while this one listens for a stop. */
#include "engine/host/child/theme_relay.h"
#include "engine/host/log.h"
#include "engine/host/module.h"
#include "engine/os/flags.h"
#include "engine/os/program.h"
#include "engine/os/thread.h"

typedef struct {
    Channel *parent;
    const char *library;
    Launch launch;
    void *ai;
    Thread *thinker;
    WireType task;
    Question question;
    atomic_bool stop;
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
        status = module_describe_theme(module, buffer_text(&message->payload), &sink);
    send_outcome(session, module ? NULL : &fault, status);
    module_close(module);
}

static void start_ai(Session *session)
{
    Fault fault = {FAULT_LOAD, {"out of memory"}};
    session->ai = BACKEND_LOCAL.start(&session->launch, NULL, &fault);
    send_outcome(session, session->ai ? NULL : &fault, FIVELINE_OK);
}

static void send_report(void *parent, const Evaluation *evaluation)
{
    wire_tell_parent(parent, WIRE_REPORT, evaluation, sizeof *evaluation);
}

static void think(void *context)
{
    Session *session = context;
    Fault fault = {0};
    Point move;
    if (session->task == WIRE_ANALYZE) {
        bool done = BACKEND_LOCAL.analyze(session->ai, &session->question, &session->stop,
                                          send_report, session->parent, &fault);
        send_outcome(session, done ? NULL : &fault, FIVELINE_OK);
    } else if (BACKEND_LOCAL.move(session->ai, &session->question, &session->stop, &move, &fault)) {
        wire_tell_parent(session->parent, WIRE_POINT, &move, sizeof move);
    } else {
        send_outcome(session, &fault, FIVELINE_FAILED);
    }
}

static void finish_thinking(Session *session)
{
    atomic_store(&session->stop, true);
    if (session->thinker)
        thread_join(session->thinker);
    session->thinker = NULL;
}

static bool start_thinking(Session *session, const Message *message)
{
    finish_thinking(session);
    if (!session->ai || !wire_unpack(message, message->type, &session->question, sizeof(Question)))
        return false;
    session->task = message->type;
    atomic_store(&session->stop, false);
    session->thinker = thread_start(think, session, NULL);
    return session->thinker != NULL;
}

static bool obey(Session *session, const Message *message)
{
    switch (message->type) {
    case WIRE_LIST:
    case WIRE_DESCRIBE:
        list_or_describe(session, message);
        return true;
    case WIRE_START:
        if (session->ai || !wire_unpack(message, WIRE_START, &session->launch, sizeof(Launch)))
            return false;
        start_ai(session);
        return true;
    case WIRE_MOVE:
    case WIRE_ANALYZE:
        return start_thinking(session, message);
    case WIRE_STOP:
        atomic_store(&session->stop, true);
        return true;
    default:
        return false;
    }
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

    Message message = {0};
    while (wire_hear_parent(session.parent, &message) && obey(&session, &message))
        continue;
    finish_thinking(&session);
    if (session.ai)
        BACKEND_LOCAL.close(session.ai);
    buffer_free(&message.payload);
    channel_free(session.parent);
    return EXIT_OK;
}
