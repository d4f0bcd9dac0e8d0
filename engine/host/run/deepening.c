#include "engine/host/run/deepening.h"

#include <glib.h>

enum {
    FIRST_SEARCH_MS = 50,
    LAST_SEARCH_MS = 24 * 3600 * 1000,
    GROWTH = 3,
    /* An AI that leaves all but this part of such a time unused has no more to learn. */
    FINISHED_MS = 1000,
    FINISHED_ONE_IN = 10,
};

typedef struct {
    CandidatesFn report;
    void *context;
    int depth;      /* of the last report that was passed on */
    uint64_t nodes; /* of the earlier searches */
    uint64_t latest_nodes;
} Relay;

static void pass_on(void *context, const Candidates *given)
{
    Relay *relay = context;
    relay->latest_nodes = given->nodes;
    if (given->lines[0].depth < relay->depth && given->lines[0].win_in == 0)
        return;
    relay->depth = given->lines[0].depth;
    Candidates candidates = *given;
    candidates.nodes += relay->nodes;
    relay->report(relay->context, &candidates);
}

bool deepening_analyze(AnalyzeFn search, void *self, const Question *question,
                       const atomic_bool *stop, CandidatesFn report, void *context, Fault *fault)
{
    if (question->turn_time_ms != TURN_UNTIL_STOPPED)
        return search(self, question, stop, report, context, fault);
    Relay relay = {.report = report, .context = context};
    Question timed = *question;
    for (timed.turn_time_ms = FIRST_SEARCH_MS; timed.turn_time_ms <= LAST_SEARCH_MS;
         timed.turn_time_ms *= GROWTH) {
        int64_t began_us = g_get_monotonic_time();
        if (!search(self, &timed, stop, pass_on, &relay, fault))
            return false;
        relay.nodes += relay.latest_nodes;
        int64_t used_ms = (g_get_monotonic_time() - began_us) / G_TIME_SPAN_MILLISECOND;
        if (stop_is_set(stop) ||
            (timed.turn_time_ms >= FINISHED_MS && used_ms < timed.turn_time_ms / FINISHED_ONE_IN))
            break;
    }
    return true;
}
