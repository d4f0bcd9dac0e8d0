/* HTTP, by libmicrohttpd on one thread of its own. */
#ifndef ENGINE_NET_SERVER_FRONT_H
#define ENGINE_NET_SERVER_FRONT_H

#include "engine/base/thread.h"
#include "engine/net/server/connections.h"

/* Sockets beyond the limit, on which to say that it has been reached. */
enum { FRONT_SPARE_CONNECTIONS = 128 };

/* Fill in the first three. */
typedef struct {
    Mutex *lock; /* guards all of this, and the matches */
    Routes routes;
    Connections connections;
    int answering;
    bool stopping;
} Front;

/* Takes over the socket. */
bool front_start(Front *front, Socket listening, Problem *problem);
/* Without the lock. Answers every wait, gives the replies a moment to leave, and closes. */
void front_stop(Front *front);

#endif
