#include "engine/host/run/host_options.h"
#include "engine/host/run/wire.h"

typedef struct {
    Supervisor child;
    WireMessage message;
} ChildAi;

static void remote_close(void *self)
{
    ChildAi *remote = self;
    supervisor_end(&remote->child);
    wire_message_clear(&remote->message);
    g_free(remote);
}

static bool expect_done(ChildAi *remote, Fault *fault)
{
    return remote->message.type == WIRE_DONE || supervisor_nonsense(&remote->child, fault);
}

static void *remote_start(const AiLaunch *launch, const atomic_bool *stop, Fault *fault)
{
    ChildAi *remote = g_new0(ChildAi, 1);
    Supervisor *child = &remote->child;
    if (wire_start_child(child, launch->ai.name, launch->ai.path, fault)) {
        supervisor_begin(child, (Errand){.activity = ACTIVITY_STARTING,
                                         .limit_ms = host_start_limit_ms(),
                                         .stop = stop});
        if (wire_tell_child(child, WIRE_START, launch, sizeof *launch, fault) &&
            wire_hear_child(child, &remote->message, fault) && expect_done(remote, fault))
            return remote;
    }
    remote_close(remote);
    return NULL;
}

/* Sends the question and waits for the first reply. */
static bool ask(ChildAi *remote, WireType type, const Question *question, const atomic_bool *stop,
                Fault *fault)
{
    static const WireHeader STOP = {WIRE_MAGIC, WIRE_STOP, 0};
    int64_t limit_ms = (int64_t)question->turn_time_ms + question->extra_ms + OVERRUN_LIMIT_MS;
    supervisor_begin(&remote->child,
                     (Errand){ACTIVITY_THINKING, limit_ms, stop, &STOP, sizeof STOP});
    return wire_tell_child(&remote->child, type, question, sizeof *question, fault) &&
           wire_hear_child(&remote->child, &remote->message, fault);
}

static bool remote_move(void *self, const Question *question, const atomic_bool *stop,
                        Answer *answer, Fault *fault)
{
    ChildAi *remote = self;
    return ask(remote, WIRE_MOVE, question, stop, fault) &&
           (wire_unpack(&remote->message, WIRE_ANSWER, answer, sizeof *answer) ||
            supervisor_nonsense(&remote->child, fault));
}

static bool remote_choose(void *self, const Question *question, const atomic_bool *stop,
                          Decision *decision, Fault *fault)
{
    ChildAi *remote = self;
    if (!ask(remote, WIRE_CHOOSE, question, stop, fault))
        return false;
    decision->by_host =
        !wire_unpack(&remote->message, WIRE_EVENT, &decision->event, sizeof decision->event);
    return !decision->by_host || expect_done(remote, fault);
}

static bool remote_analyze(void *self, const Question *question, const atomic_bool *stop,
                           CandidatesFn report, void *context, Fault *fault)
{
    ChildAi *remote = self;
    Candidates candidates;
    bool heard = ask(remote, WIRE_ANALYZE, question, stop, fault);
    while (heard && wire_unpack(&remote->message, WIRE_REPORT, &candidates, sizeof candidates)) {
        report(context, &candidates);
        heard = wire_hear_child(&remote->child, &remote->message, fault);
    }
    return heard && expect_done(remote, fault);
}

const Backend BACKEND_CHILD = {remote_start, remote_move, remote_choose, remote_analyze,
                               remote_close};
