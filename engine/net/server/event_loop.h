/* The thread that runs libmicrohttpd where there is epoll. It gets game two habits of the library:
 *
 * - Its own thread takes events 128 at a time, and after exactly 128 sleeps for more before it
 *   deals with them, which stalls a busy server. So we do the sleeping.
 * - To resume one connection it walks through all that are suspended. So the connections are spread
 *   over many small daemons on the one port. */
#ifndef ENGINE_NET_SERVER_EVENT_LOOP_H
#define ENGINE_NET_SERVER_EVENT_LOOP_H

#include "engine/base/problem.h"
#include "engine/os/network/epoll.h"

#include <glib.h>
#include <stdatomic.h>
#include <stdint.h>

struct MHD_Connection;

enum { DAEMONS_MAX = 64 };

/* Start from {0}, and fill in the daemons. */
typedef struct {
    struct MHD_Daemon *daemons[DAEMONS_MAX];
    int daemon_count;
    GThread *thread;
    Epoll epoll;
    atomic_uint_least64_t due; /* a bit for each daemon that has work but no event */
    atomic_bool asleep;
    atomic_bool stopping;
} EventLoop;

bool event_loop_start(EventLoop *loop, Problem *problem);
/* Both do nothing to a loop that was never started. Wake it, from any thread, when a connection
 * has been resumed or has made room by closing. */
void event_loop_wake(EventLoop *loop, struct MHD_Connection *connection);
void event_loop_stop(EventLoop *loop);

#endif
