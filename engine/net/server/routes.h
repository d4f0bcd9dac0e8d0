/* From a request to its reply, with no sockets. One thread at a time. */
#ifndef ENGINE_NET_SERVER_ROUTES_H
#define ENGINE_NET_SERVER_ROUTES_H

#include "engine/host/catalog/catalog.h"
#include "engine/net/server/matches.h"
#include "engine/net/server/request.h"

#include <glib.h>

typedef struct {
    Matches *matches;
    const Catalog *catalog; /* NULL for no AIs */
    bool has_host_key;
    Digest host_key;
} Routes;

typedef struct {
    int64_t match_id;
    Seat seat;
    int64_t since; /* a revision, or -1 to wait for the seat's turn */
    int seconds;
} Wait;

enum { STATUS_WAITING = 0 };

typedef struct {
    /* With STATUS_WAITING, ask again without `may_wait` unless routes_end_wait answers it in time.
     */
    int status;
    Wait wait;
    GString *body; /* the caller's; NULL while waiting */
    bool plain_text;
    const char *allow; /* with a 405 */
} HttpReply;

HttpReply routes_answer(const Routes *routes, const HttpRequest *request);
/* The body of its reply, if the match ends the wait. Otherwise NULL. */
GString *routes_end_wait(const Wait *wait, const HostedMatch *match);

#endif
