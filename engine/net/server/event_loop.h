/* The thread that runs libmicrohttpd where there is epoll. The library's own takes events 128 at a
 * time, and after exactly 128 it sleeps for more before it deals with them, which stalls a busy
 * server. So we do the sleeping, and the library is never asked to. */
#ifndef ENGINE_NET_SERVER_EVENT_LOOP_H
#define ENGINE_NET_SERVER_EVENT_LOOP_H

#include "engine/os/network/socket.h"
#include "engine/os/thread.h"

#include <stdatomic.h>

/* Start from {0}. */
typedef struct {
    struct MHD_Daemon *daemon;
    Thread *thread;
    Socket bell;
    atomic_int state;
    atomic_bool stopping;
} EventLoop;

bool event_loop_start(EventLoop *loop, struct MHD_Daemon *daemon, Problem *problem);
/* Both do nothing to a loop that was never started. Nudge it, from any thread, after resuming a
 * connection. */
void event_loop_nudge(EventLoop *loop);
void event_loop_stop(EventLoop *loop);

#endif
