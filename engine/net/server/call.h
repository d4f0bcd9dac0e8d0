/* What the routes share. */
#ifndef ENGINE_NET_SERVER_CALL_H
#define ENGINE_NET_SERVER_CALL_H

#include "engine/host/catalog/catalog.h"
#include "engine/net/server/matches.h"
#include "engine/net/server/request.h"

#include <glib.h>

typedef struct {
    Matches *matches;
    const Catalog *catalog; /* NULL for no AIs */
    bool has_host_key;
    Digest host_key;
} RouteOptions;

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
    Wait wait;     /* its match and seat are set for any request with a good ticket */
    GString *body; /* the caller's; NULL while waiting */
    bool plain_text;
    const char *allow; /* with a 405 */
} HttpReply;

/* One request on its way to a reply. */
typedef struct {
    const RouteOptions *options;
    Matches *matches;
    const HttpRequest *request;
    json_t *body; /* NULL if it is not a JSON object, and `problem` then says why */
    HostedMatch match;
    Seat seat;
    Problem problem;
    HttpReply reply;
} Call;

void call_refuse(Call *call, int status, const char *code, const char *message);
/* These two take their message from `call->problem`. */
void call_refuse_body(Call *call);
void call_refuse_change(Call *call, ChangeStatus status);

#endif
