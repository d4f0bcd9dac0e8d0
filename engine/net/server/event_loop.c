#include "engine/net/server/event_loop.h"

#include "engine/os/network/epoll.h"

#include <limits.h>
#include <microhttpd.h>

enum { LOOP_AWAKE, LOOP_ASLEEP, LOOP_NUDGED };

static int timeout_ms(struct MHD_Daemon *daemon)
{
    MHD_UNSIGNED_LONG_LONG ms = 0;
    return MHD_get_timeout(daemon, &ms) == MHD_YES && ms < INT_MAX ? (int)ms : -1;
}

static void run(void *context)
{
    EventLoop *loop = context;
    int set = MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    while (!loop->stopping) {
        int timeout = timeout_ms(loop->daemon);
        if (atomic_exchange(&loop->state, LOOP_ASLEEP) != LOOP_NUDGED && timeout != 0)
            epoll_sleep(set, loop->bell, timeout);
        loop->state = LOOP_AWAKE;
        MHD_run(loop->daemon);
    }
}

bool event_loop_start(EventLoop *loop, struct MHD_Daemon *daemon, Problem *problem)
{
    loop->daemon = daemon;
    loop->bell = epoll_open_bell();
    if (loop->bell == -1)
        return FAIL(problem, "cannot start the HTTP server: too many open files");
    loop->thread = thread_start(run, loop, problem);
    if (!loop->thread)
        socket_close(loop->bell);
    return loop->thread != NULL;
}

void event_loop_nudge(EventLoop *loop)
{
    if (atomic_exchange(&loop->state, LOOP_NUDGED) == LOOP_ASLEEP)
        epoll_ring(loop->bell);
}

void event_loop_stop(EventLoop *loop)
{
    if (!loop->thread)
        return;
    loop->stopping = true;
    epoll_ring(loop->bell);
    thread_join(loop->thread);
    socket_close(loop->bell);
}
