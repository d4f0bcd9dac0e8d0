/* From a request to its reply, with no sockets. One thread at a time. */
#ifndef ENGINE_NET_SERVER_ROUTES_H
#define ENGINE_NET_SERVER_ROUTES_H

#include "engine/base/buffer.h"
#include "engine/host/catalog/catalog.h"
#include "engine/net/server/matches.h"

typedef struct {
    Matches *matches;
    const Catalog *catalog; /* NULL for no AIs */
    bool has_host_key;
    Digest host_key;
} Routes;

/* The headers are NULL when absent. */
typedef struct {
    const char *method;
    const char *path;
    const char *authorization;
    const char *host;
    const char *origin;
    bool forwarded; /* a proxy has added its headers */
    const Buffer *body;
    bool may_wait;
} Request;

typedef struct {
    int64_t match_id;
    int slot;
    int64_t since; /* a revision, or -1 to wait for the slot's turn */
    int seconds;
} Wait;

enum { STATUS_WAITING = 0 };

typedef struct {
    /* With STATUS_WAITING, ask again without `may_wait` once `wait` is over or out of time. */
    int status;
    Wait wait;
    Buffer body;
    bool plain_text;
    const char *allow; /* with a 405 */
} Reply;

Reply routes_answer(const Routes *routes, const Request *request);
bool wait_is_over(const Wait *wait, const HostedMatch *match);

#endif
