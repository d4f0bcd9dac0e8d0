#include "engine/net/server/event_loop.h"

#include "engine/base/i18n.h"

#include <microhttpd.h>

static void run_daemon(EventLoop *loop, int index)
{
    MHD_run(loop->daemons[index]);
    /* The daemons keep no timeouts of ours, so having one means that work is left. */
    MHD_UNSIGNED_LONG_LONG timeout = 0;
    if (MHD_get_timeout(loop->daemons[index], &timeout) == MHD_YES)
        loop->due |= UINT64_C(1) << index;
}

static void *run(void *context)
{
    EventLoop *loop = context;
    while (!loop->stopping) {
        uint64_t due = atomic_exchange(&loop->due, 0);
        for (int index = 0; due != 0; index++, due >>= 1) {
            if (due & 1)
                run_daemon(loop, index);
        }
        loop->asleep = true;
        int ready = epoll_next(&loop->epoll, loop->due == 0);
        loop->asleep = false;
        if (ready >= 0)
            run_daemon(loop, ready);
    }
    return NULL;
}

bool event_loop_start(EventLoop *loop, Problem *problem)
{
    int sets[DAEMONS_MAX] = {0};
    for (int i = 0; i < loop->daemon_count; i++) {
        sets[i] = MHD_get_daemon_info(loop->daemons[i], MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
        loop->due |= UINT64_C(1) << i;
    }
    if (!epoll_open(&loop->epoll, sets, loop->daemon_count))
        return FAIL(problem, _("too many files are open"));
    loop->thread = g_thread_new("http", run, loop);
    return true;
}

void event_loop_wake(EventLoop *loop, struct MHD_Connection *connection)
{
    const struct MHD_Daemon *daemon =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_DAEMON)->daemon;
    for (int i = 0; i < loop->daemon_count; i++) {
        if (loop->daemons[i] == daemon)
            loop->due |= UINT64_C(1) << i;
    }
    if (atomic_exchange(&loop->asleep, false))
        epoll_interrupt(&loop->epoll);
}

void event_loop_stop(EventLoop *loop)
{
    if (!loop->thread)
        return;
    loop->stopping = true;
    epoll_interrupt(&loop->epoll);
    g_thread_join(loop->thread);
    epoll_close(&loop->epoll);
}
