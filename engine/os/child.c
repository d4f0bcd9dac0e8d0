#include "engine/os/child.h"

#include "engine/base/thread.h"
#include "engine/os/system.h"

#include <stdlib.h>

enum { LOG_KEPT = 16384, LOG_CHUNK = 4096, LAST_WORDS_MS = 1000 };

struct Child {
    Process *process;
    Channel *channel;
    Link *log_link;
    Thread *log_reader;
    Mutex *mutex; /* guards the rest */
    Condition *log_ends;
    Buffer log;
    uint64_t log_total;
    bool log_ended;
    bool freeing;
};

static void read_log(void *context)
{
    Child *child = context;
    for (bool open = true; open;) {
        char chunk[LOG_CHUNK];
        size_t size = 0;
        ChannelStatus status =
            link_receive(child->log_link, chunk, sizeof chunk, &size, deadline_after(-1));
        mutex_lock(child->mutex);
        buffer_append(&child->log, chunk, size);
        child->log_total += size;
        if (child->log.size > LOG_KEPT)
            buffer_drop_front(&child->log, child->log.size - LOG_KEPT);
        open = status == CHANNEL_OK && !child->freeing;
        child->log_ended = !open;
        mutex_unlock(child->mutex);
    }
    condition_broadcast(child->log_ends);
}

static bool start(Child *child, const ChildOptions *options, Problem *problem)
{
    Link *link = NULL;
    child->process = process_start(options, &link, &child->log_link, problem);
    if (!child->process)
        return false;
    child->channel = channel_create(link);
    child->mutex = mutex_create();
    child->log_ends = condition_create();
    if (!child->channel || !child->log_link || !child->mutex || !child->log_ends)
        return FAIL(problem, "cannot start %s: out of memory", options->argv[0]);
    child->log_reader = thread_start(read_log, child, problem);
    return child->log_reader != NULL;
}

Child *child_start(const ChildOptions *options, Problem *problem)
{
    Child *child = calloc(1, sizeof *child);
    if (!child)
        problem_set(problem, "cannot start %s: out of memory", options->argv[0]);
    else if (start(child, options, problem))
        return child;
    child_free(child);
    return NULL;
}

Channel *child_channel(Child *child)
{
    return child->channel;
}

void child_take_log(Child *child, Buffer *log)
{
    mutex_lock(child->mutex);
    buffer_append(log, child->log.data, child->log.size);
    buffer_truncate(&child->log, 0);
    mutex_unlock(child->mutex);
}

void child_move_log(Child *child, GString *log)
{
    mutex_lock(child->mutex);
    g_string_append_len(log, buffer_text(&child->log), (gssize)child->log.size);
    buffer_truncate(&child->log, 0);
    mutex_unlock(child->mutex);
}

uint64_t child_log_total(Child *child)
{
    mutex_lock(child->mutex);
    uint64_t total = child->log_total;
    mutex_unlock(child->mutex);
    return total;
}

bool child_wait(Child *child, int64_t timeout_ms, ChildExit *ending)
{
    ChildExit ignored;
    if (!process_wait(child->process, deadline_after(timeout_ms), ending ? ending : &ignored))
        return false;
    /* What it wrote last often says why it ended. */
    mutex_lock(child->mutex);
    while (!child->log_ended && condition_wait_ms(child->log_ends, child->mutex, LAST_WORDS_MS))
        continue;
    mutex_unlock(child->mutex);
    return true;
}

void child_kill(Child *child)
{
    process_kill(child->process);
}

void child_free(Child *child)
{
    if (!child)
        return;
    if (child->process)
        process_kill(child->process);
    if (child->log_reader) {
        mutex_lock(child->mutex);
        child->freeing = true;
        mutex_unlock(child->mutex);
        thread_join(child->log_reader);
    }
    channel_free(child->channel);
    link_free(child->log_link);
    if (child->process)
        process_free(child->process);
    condition_destroy(child->log_ends);
    mutex_destroy(child->mutex);
    buffer_free(&child->log);
    free(child);
}
