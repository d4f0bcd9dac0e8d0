/* An HTTP request, with no socket. */
#ifndef ENGINE_NET_SERVER_REQUEST_H
#define ENGINE_NET_SERVER_REQUEST_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* The headers are NULL when absent. */
typedef struct {
    const char *method;
    const char *path;
    const char *authorization;
    const char *host;
    const char *origin;
    const char *forwarded_for;
    const char *client; /* the connection's address group */
    bool forwarded;     /* a proxy has added its headers */
    const GString *body;
    bool may_wait;
    uint64_t connection_id;
    /* A parameter of the query, or NULL. */
    const char *(*parameter)(void *context, const char *name);
    void *context;
} HttpRequest;

#endif
