#include "engine/host/run/supervisor.h"

#include "engine/base/charset.h"
#include "engine/base/i18n.h"
#include "engine/host/run/log.h"

#include <string.h>

enum {
    POLL_MS = 10,
    STOP_GRACE_MS = 150,
    EXIT_GRACE_MS = 150,
    /* How long a process that has closed its channel may take to show how it ended. */
    DEATH_WAIT_MS = 1000,
    /* An answer that is waiting may have come in time, while we were busy with another. */
    LATE_READ_MS = 5000,
    /* An errand may print this much, and this much more for each second that it lasts. */
    FLOOD_BYTES = 1 << 20,
    FLOOD_BYTES_PER_SECOND = 64 << 10,
    LOG_LINE_MAX = 4096,
};

/* By activity. Each starts with the name of a plugin or a program. */
static const struct {
    const char *flooded, *late, *nonsense, *closed;
    const char *ended[ENDING_COUNT]; /* the second %s is the ending's detail */
} SENTENCES[] = {
    {N_("%s flooded its output while loading"),
     N_("%s did not answer within %.1f s while loading"),
     N_("%s sent something that makes no sense while loading"),
     N_("%s closed its output while loading"),
     {[ENDING_EXITED] = N_("%s exited with status %s while loading"),
      /* Translators: a name, and a cause such as "segmentation fault". */
      [ENDING_CRASHED] = N_("%s crashed (%s) while loading"),
      [ENDING_KILLED] = N_("%s was killed while loading"),
      [ENDING_SIGNALLED] = N_("%s was ended by signal %s while loading"),
      [ENDING_LACKED_DLL] = N_("%s could not start (a DLL is missing) while loading")}},
    {N_("%s flooded its output while starting"),
     N_("%s did not answer within %.1f s while starting"),
     N_("%s sent something that makes no sense while starting"),
     N_("%s closed its output while starting"),
     {[ENDING_EXITED] = N_("%s exited with status %s while starting"),
      /* Translators: a name, and a cause such as "segmentation fault". */
      [ENDING_CRASHED] = N_("%s crashed (%s) while starting"),
      [ENDING_KILLED] = N_("%s was killed while starting"),
      [ENDING_SIGNALLED] = N_("%s was ended by signal %s while starting"),
      [ENDING_LACKED_DLL] = N_("%s could not start (a DLL is missing) while starting")}},
    {N_("%s flooded its output while thinking"),
     N_("%s did not answer within %.1f s while thinking"),
     N_("%s sent something that makes no sense while thinking"),
     N_("%s closed its output while thinking"),
     {[ENDING_EXITED] = N_("%s exited with status %s while thinking"),
      /* Translators: a name, and a cause such as "segmentation fault". */
      [ENDING_CRASHED] = N_("%s crashed (%s) while thinking"),
      [ENDING_KILLED] = N_("%s was killed while thinking"),
      [ENDING_SIGNALLED] = N_("%s was ended by signal %s while thinking"),
      [ENDING_LACKED_DLL] = N_("%s could not start (a DLL is missing) while thinking")}},
};

#define SENTENCE(supervisor, name) _(SENTENCES[(supervisor)->errand.activity].name)

static int64_t now_ms(void)
{
    return g_get_monotonic_time() / 1000;
}

bool supervisor_start(Supervisor *supervisor, const char *name, const ChildOptions *options,
                      Fault *fault)
{
    Problem cause;
    *supervisor = (Supervisor){.child = child_start(options, &cause)};
    entry_copy_label(supervisor->name, sizeof supervisor->name, name);
    if (!supervisor->child)
        return FAULT(fault, FAULT_LOAD, _("%s could not start: %s"), supervisor->name, cause.text);
    supervisor->log = g_string_new(NULL);
    return true;
}

void supervisor_begin(Supervisor *supervisor, Errand errand)
{
    supervisor->errand = errand;
    supervisor->began_ms = now_ms();
    supervisor->stopped_ms = 0;
    supervisor->log_at_start = child_log_total(supervisor->child);
    supervisor->chatter = 0;
    supervisor->last_line[0] = '\0';
}

static void keep_last_line(Supervisor *supervisor, char *text)
{
    /* A sanitizer goes on for many lines after the one that says what happened. */
    static const char SUMMARY[] = "SUMMARY: ";
    if (g_str_has_prefix(supervisor->last_line, SUMMARY))
        return;
    char *summary = strstr(text, SUMMARY);
    if (summary)
        summary[strcspn(summary, "\n")] = '\0';
    const char *end_of_previous = strrchr(g_strchomp(text), '\n');
    if (*text)
        entry_copy_label(supervisor->last_line, sizeof supervisor->last_line,
                         end_of_previous ? end_of_previous + 1 : text);
}

/* Leaves an unfinished line for next time, unless `all`. */
static void file_log(Supervisor *supervisor, bool all)
{
    GString *log = supervisor->log;
    child_move_log(supervisor->child, log);
    size_t end = log->len;
    while (!all && log->len < LOG_LINE_MAX && end > 0 && log->str[end - 1] != '\n')
        end--;
    if (end == 0)
        return;
    g_autofree char *text = charset_decode(log->str, end, NULL, NULL);
    log_write(supervisor->name, text);
    keep_last_line(supervisor, text);
    g_string_erase(log, 0, (gssize)end);
}

static bool check_stop(Supervisor *supervisor, int64_t now, Fault *fault)
{
    const Errand *errand = &supervisor->errand;
    if (!supervisor->stopped_ms && stop_is_set(errand->stop)) {
        supervisor->stopped_ms = now;
        if (errand->stop_message)
            channel_write(child_channel(supervisor->child), errand->stop_message,
                          errand->stop_message_size, POLL_MS);
    }
    if (!supervisor->stopped_ms ||
        (errand->stop_message && now - supervisor->stopped_ms < STOP_GRACE_MS))
        return true;
    return FAULT(fault, FAULT_STOPPED, _("%s was stopped before it had an answer"),
                 supervisor->name);
}

static bool check_flood(const Supervisor *supervisor, int64_t elapsed_ms, Fault *fault)
{
    uint64_t output =
        child_log_total(supervisor->child) - supervisor->log_at_start + supervisor->chatter;
    return output <= FLOOD_BYTES + (uint64_t)elapsed_ms * FLOOD_BYTES_PER_SECOND / 1000 ||
           FAULT(fault, FAULT_FLOOD, SENTENCE(supervisor, flooded), supervisor->name);
}

static bool report_death(Supervisor *supervisor, Fault *fault)
{
    ChildExit ending;
    bool ended = false;
    for (int waited = 0; !ended && waited < DEATH_WAIT_MS; waited += POLL_MS) {
        ended = child_wait(supervisor->child, POLL_MS, &ending);
        if (stop_is_set(supervisor->errand.stop))
            break;
    }
    file_log(supervisor, true);
    if (ended)
        (void)FAULT(fault, FAULT_CRASH, SENTENCE(supervisor, ended[ending.kind]), supervisor->name,
                    ending.detail);
    else
        (void)FAULT(fault, FAULT_CRASH, SENTENCE(supervisor, closed), supervisor->name);
    /* Such as a failed assertion, or the end of a Python traceback. */
    if (supervisor->last_line[0])
        problem_set(&fault->problem, _("%s; it last logged \"%s\""), fault->problem.text,
                    supervisor->last_line);
    return false;
}

/* Whether to go on, after one try at the channel. */
static bool judge(Supervisor *supervisor, ChannelStatus status, Fault *fault)
{
    int64_t now = now_ms();
    int64_t elapsed = now - supervisor->began_ms;
    file_log(supervisor, false);
    if (!check_flood(supervisor, elapsed, fault))
        return false;
    if (status == CHANNEL_CLOSED)
        return report_death(supervisor, fault);
    if (!check_stop(supervisor, now, fault))
        return false;
    int64_t limit = supervisor->errand.limit_ms + (status == CHANNEL_OK ? LATE_READ_MS : 0);
    return elapsed <= limit || FAULT(fault, FAULT_TIMEOUT, SENTENCE(supervisor, late),
                                     supervisor->name, (double)supervisor->errand.limit_ms / 1000);
}

bool supervisor_send(Supervisor *supervisor, const void *bytes, size_t size, Fault *fault)
{
    ChannelStatus status =
        channel_write(child_channel(supervisor->child), bytes, size, LOAD_LIMIT_MS);
    /* If it has gone, the next read tells how, after any last words. */
    supervisor->unruly = status == CHANNEL_TIMEOUT;
    return !supervisor->unruly ||
           FAULT(fault, FAULT_TIMEOUT, _("%s does not read its input"), supervisor->name);
}

bool supervisor_read(Supervisor *supervisor, void *bytes, size_t capacity, size_t *size,
                     Fault *fault)
{
    bool quiet = false;
    for (;;) {
        /* Asked first: all that it wrote before it ended is then there to be read. */
        bool ended = quiet && child_wait(supervisor->child, 0, NULL);
        ChannelStatus status =
            channel_read(child_channel(supervisor->child), bytes, capacity, size, POLL_MS);
        quiet = status == CHANNEL_TIMEOUT;
        /* A process that it started may hold the channel open after it has gone. */
        if (quiet && ended)
            status = CHANNEL_CLOSED;
        supervisor->unruly = !judge(supervisor, status, fault);
        if (supervisor->unruly || status == CHANNEL_OK)
            return !supervisor->unruly;
    }
}

bool supervisor_nonsense(Supervisor *supervisor, Fault *fault)
{
    supervisor->unruly = true;
    return FAULT(fault, FAULT_ILLEGAL, SENTENCE(supervisor, nonsense), supervisor->name);
}

void supervisor_end(Supervisor *supervisor)
{
    if (!supervisor->child)
        return;
    channel_close_writing(child_channel(supervisor->child));
    if (!supervisor->unruly)
        child_wait(supervisor->child, EXIT_GRACE_MS, NULL);
    file_log(supervisor, true);
    child_free(supervisor->child);
    supervisor->child = NULL;
    g_string_free(supervisor->log, TRUE);
}
