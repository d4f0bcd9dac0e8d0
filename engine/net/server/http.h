/* HTTP, by libmicrohttpd on one thread of its own. */
#ifndef ENGINE_NET_SERVER_HTTP_H
#define ENGINE_NET_SERVER_HTTP_H

#include "engine/net/server/connections.h"

#include <glib.h>

/* Sockets beyond the limit, on which to say that it has been reached. */
enum { HTTP_SPARE_CONNECTIONS = 128 };

/* Fill in the first three. */
typedef struct {
    GMutex *lock; /* guards all of this, and the matches */
    RouteOptions routes;
    Connections connections;
    int answering;
    bool stopping;
} Http;

/* Takes over the socket. */
bool http_start(Http *http, Socket listening, Problem *problem);
/* Without the lock. Answers every wait, gives the replies a moment to leave, and closes. */
void http_stop(Http *http);

#endif
