/* fiveline-plugin-host: opens one library on the game's behalf, so that its crash or hang is not
 * the game's. Two threads take turns: the one that hears a question answers it, with no hand-over
 * to wait for, while the other listens for a stop. */
#include "engine/base/flags.h"
#include "engine/host/catalog/module.h"
#include "engine/host/child/theme_relay.h"
#include "engine/host/run/log.h"
#include "engine/os/library.h"
#include "engine/os/program.h"

typedef struct {
    Channel *parent;
    const char *library;
    AiLaunch launch;
    void *ai;
    atomic_bool stop;
    GMutex listening; /* guards `over` and the reading end of the channel */
    GMutex thinking;  /* guards the AI once it has started */
    bool over;
} Service;

static void send_outcome(const Service *service, const Fault *fault, int32_t status)
{
    if (fault)
        wire_tell_parent(service->parent, WIRE_FAULT, fault, sizeof *fault);
    else
        wire_tell_parent(service->parent, WIRE_DONE, &status, sizeof status);
}

static void send_manifest(const Service *service, const Manifest *manifest)
{
    for (int i = 0; i < manifest->ai_count; i++)
        wire_tell_parent(service->parent, WIRE_AI, &manifest->ais[i], sizeof(AiEntry));
    for (int i = 0; i < manifest->theme_count; i++)
        wire_tell_parent(service->parent, WIRE_THEME, &manifest->themes[i], sizeof(ThemeEntry));
}

static void list_or_describe(const Service *service, const WireMessage *message)
{
    Fault fault = {.kind = FAULT_LOAD};
    Module *module = module_open(service->library, &fault.problem);
    FivelineThemeSink sink = theme_relay(service->parent);
    int32_t status = FIVELINE_OK;
    if (module && message->type == WIRE_LIST)
        send_manifest(service, &module->manifest);
    else if (module)
        status = module_describe_theme(module, message->payload->str, &sink);
    send_outcome(service, module ? NULL : &fault, status);
    module_close(module);
}

static void send_report(void *parent, const Candidates *candidates)
{
    wire_tell_parent(parent, WIRE_REPORT, candidates, sizeof *candidates);
}

static void think(Service *service, WireType task, const Question *question)
{
    Fault fault = {0};
    Answer answer = {0};
    Decision decision;
    if (task == WIRE_CHOOSE) {
        bool done = BACKEND_LOCAL.choose(service->ai, question, &service->stop, &decision, &fault);
        if (done && !decision.by_host)
            wire_tell_parent(service->parent, WIRE_EVENT, &decision.event, sizeof decision.event);
        else
            send_outcome(service, done ? NULL : &fault, FIVELINE_OK);
    } else if (task == WIRE_ANALYZE) {
        bool done = BACKEND_LOCAL.analyze(service->ai, question, &service->stop, send_report,
                                          service->parent, &fault);
        send_outcome(service, done ? NULL : &fault, FIVELINE_OK);
    } else if (BACKEND_LOCAL.move(service->ai, question, &service->stop, &answer, &fault)) {
        wire_tell_parent(service->parent, WIRE_ANSWER, &answer, sizeof answer);
    } else {
        send_outcome(service, &fault, FIVELINE_FAILED);
    }
}

/* False once the parent has gone. */
static bool await_question(Service *service, WireMessage *message, Question *question)
{
    g_mutex_lock(&service->listening);
    while (!service->over && wire_hear_parent(service->parent, message)) {
        if (wire_unpack(message, WIRE_MOVE, question, sizeof *question) ||
            wire_unpack(message, WIRE_CHOOSE, question, sizeof *question) ||
            wire_unpack(message, WIRE_ANALYZE, question, sizeof *question)) {
            atomic_store(&service->stop, false);
            g_mutex_unlock(&service->listening);
            return true;
        }
        atomic_store(&service->stop, true);
    }
    service->over = true;
    atomic_store(&service->stop, true);
    g_mutex_unlock(&service->listening);
    return false;
}

static void *answer_questions(void *context)
{
    Service *service = context;
    WireMessage message = {0};
    Question question;
    while (await_question(service, &message, &question)) {
        g_mutex_lock(&service->thinking);
        think(service, message.type, &question);
        g_mutex_unlock(&service->thinking);
    }
    wire_message_clear(&message);
    return NULL;
}

static void run_ai(Service *service)
{
    Fault fault = {0};
    service->ai = BACKEND_LOCAL.start(&service->launch, NULL, &fault);
    send_outcome(service, service->ai ? NULL : &fault, FIVELINE_OK);
    if (!service->ai)
        return;
    /* Neither is the main thread, whose stack is small on Windows. */
    GThread *first = g_thread_new("thinker", answer_questions, service);
    GThread *second = g_thread_new("thinker", answer_questions, service);
    g_thread_join(first);
    g_thread_join(second);
    BACKEND_LOCAL.close(service->ai);
}

/* A child does one job, which its first message names. */
static void serve(Service *service)
{
    WireMessage message = {0};
    bool heard = wire_hear_parent(service->parent, &message);
    if (heard && wire_unpack(&message, WIRE_START, &service->launch, sizeof(AiLaunch)))
        run_ai(service);
    else if (heard)
        list_or_describe(service, &message);
    wire_message_clear(&message);
}

int main(int argc, char **argv)
{
    static Service service;
    library_preload_sanitizer(argv[argc - 1], argv);
    service.parent = channel_to_parent(NULL);
    program_start(&argc, &argv);
    bool translate = false;
    const Flag flags[] = {WIRE_TRANSLATE_FLAG(&translate), {0}};
    const Usage usage = {"fiveline-plugin-host",
                         "LIBRARY",
                         "Runs a plugin for Fiveline, which starts this program itself.",
                         flags,
                         1,
                         1};
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    if (!service.parent)
        return flags_usage_error(&usage, "to try a plugin, use 'fiveline-cli check'");
    if (translate)
        program_use_language();
    service.library = arguments.operands[0];
    /* A plugin's last printf before a crash is the one that its author wants to see. */
    setvbuf(stdout, NULL, _IONBF, 0);
    log_send_to_parent();
    serve(&service);
    channel_free(service.parent);
    return EXIT_OK;
}
