#include "engine/os/child.h"

#include "engine/base/i18n.h"

#include <errno.h>

enum { LOG_KEPT = 16384, LOG_CHUNK = 4096, LAST_WORDS_MS = 1000 };

struct Child {
    Process *process;
    Channel *channel;
    Link *log_link;
    GThread *log_reader;
    GMutex mutex; /* guards the rest */
    GCond log_ends;
    GString *log;
    uint64_t log_total;
    bool log_ended;
    bool freeing;
};

static void *read_log(void *context)
{
    Child *child = context;
    for (bool open = true; open;) {
        char chunk[LOG_CHUNK];
        size_t size = 0;
        ChannelStatus status =
            link_receive(child->log_link, chunk, sizeof chunk, &size, deadline_after(-1));
        g_mutex_lock(&child->mutex);
        g_string_append_len(child->log, chunk, (gssize)size);
        child->log_total += size;
        if (child->log->len > LOG_KEPT)
            g_string_erase(child->log, 0, (gssize)(child->log->len - LOG_KEPT));
        open = status == CHANNEL_OK && !child->freeing;
        child->log_ended = !open;
        g_mutex_unlock(&child->mutex);
    }
    g_cond_broadcast(&child->log_ends);
    return NULL;
}

static bool start(Child *child, const ChildOptions *options, Problem *problem)
{
    Link *link = NULL;
    child->process = process_start(options, &link, &child->log_link, problem);
    if (!child->process)
        return false;
    child->channel = channel_create(link);
    child->log_reader = g_thread_try_new("child log", read_log, child, NULL);
    return child->log_reader ||
           FAIL(problem, _("cannot start %s: %s"), options->argv[0], g_strerror(EAGAIN));
}

Child *child_start(const ChildOptions *options, Problem *problem)
{
    Child *child = g_new0(Child, 1);
    g_mutex_init(&child->mutex);
    g_cond_init(&child->log_ends);
    child->log = g_string_new(NULL);
    if (start(child, options, problem))
        return child;
    child_free(child);
    return NULL;
}

Channel *child_channel(Child *child)
{
    return child->channel;
}

void child_move_log(Child *child, GString *log)
{
    g_mutex_lock(&child->mutex);
    g_string_append_len(log, child->log->str, (gssize)child->log->len);
    g_string_truncate(child->log, 0);
    g_mutex_unlock(&child->mutex);
}

uint64_t child_log_total(Child *child)
{
    g_mutex_lock(&child->mutex);
    uint64_t total = child->log_total;
    g_mutex_unlock(&child->mutex);
    return total;
}

bool child_wait(Child *child, int64_t timeout_ms, ChildExit *ending)
{
    ChildExit ignored;
    if (!process_wait(child->process, deadline_after(timeout_ms), ending ? ending : &ignored))
        return false;
    /* What it wrote last often says why it ended. */
    g_mutex_lock(&child->mutex);
    int64_t until = deadline_after(LAST_WORDS_MS).at_us;
    while (!child->log_ended && g_cond_wait_until(&child->log_ends, &child->mutex, until))
        continue;
    g_mutex_unlock(&child->mutex);
    return true;
}

void child_free(Child *child)
{
    if (!child)
        return;
    if (child->process)
        process_kill(child->process);
    if (child->log_reader) {
        g_mutex_lock(&child->mutex);
        child->freeing = true;
        g_mutex_unlock(&child->mutex);
        g_thread_join(child->log_reader);
    }
    channel_free(child->channel);
    link_free(child->log_link);
    if (child->process)
        process_free(child->process);
    g_cond_clear(&child->log_ends);
    g_mutex_clear(&child->mutex);
    g_string_free(child->log, TRUE);
    g_free(child);
}
