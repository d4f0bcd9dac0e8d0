/* The open connections: their limit, their deadlines, and the waits that are parked on them.
 * No request costs more with more connections. One thread at a time. */
#ifndef ENGINE_NET_SERVER_CONNECTIONS_H
#define ENGINE_NET_SERVER_CONNECTIONS_H

#include "engine/net/server/event_loop.h"
#include "engine/net/server/routes.h"
#include "engine/os/network/socket.h"

enum { DEADLINE_MIN_MS = 1000, WAIT_BUCKETS = 4096 };

/* Queue N, from 1 up, holds the waits of N seconds. */
enum { QUEUE_IDLE = 0, QUEUE_CLOSING = API_WAIT_MAX_SECONDS + 1, QUEUE_COUNT };

typedef struct {
    struct MHD_Connection *handle;
    Socket socket;
    uint64_t id;
    int64_t requests;
    char client[SOCKET_ADDRESS_MAX]; /* its address group */
    GQueue *queue;                   /* the one that `in_queue` is on, or NULL */
    GList in_queue;
    int64_t queued_ms;
    GList in_bucket;  /* while parked */
    GList in_surplus; /* while parked, once its ticket has begun a newer wait */
    Wait wait;        /* or only the match and seat of its last request */
    GString *body;
    GString *reply; /* to a wait that a change has ended, until it is sent */
    bool parked, surplus;
    bool counted;
    bool dismissed; /* its next reply is its last */
    bool refused;   /* it has had its last reply, and the rest of its input is dropped */
    bool answering; /* its request has arrived, and the reply has not all gone */
} Connection;

/* Start from {0}, and set the matches, the limits and the table. */
typedef struct {
    EventLoop loop;
    Matches *matches;
    uint64_t last_id;
    int max_count;
    int idle_seconds;
    int per_address; /* 0 for the default share */
    int count;
    GHashTable *counts; /* by client */
    /* Everything in a queue has the same time allowed, so the first is the next one due. */
    GQueue queues[QUEUE_COUNT];
    GQueue buckets[WAIT_BUCKETS]; /* parked connections, by match */
    GQueue surplus;
    int64_t next_peer_check_us;
} Connections;

/* One past the limit is refused at once, but is still returned. */
Connection *connections_add(Connections *connections, struct MHD_Connection *handle, Socket socket);
void connections_remove(Connections *connections, Connection *connection);
/* Gives it the idle time anew, to take a reply and to send its next request. */
void connections_renew(Connections *connections, Connection *connection);
/* Sends an error without waiting for the rest of the request. */
void connections_refuse(Connections *connections, Connection *connection, int status,
                        const char *code, const char *message);

void connections_park(Connections *connections, Connection *connection, Wait wait);
void connections_wake(Connections *connections, const Matches *matches, const HostedMatch *match);
void connections_wake_all(Connections *connections);
/* Ends the waits whose clients have gone, which libmicrohttpd does not notice. */
void connections_check_peers(Connections *connections);
/* Wakes or drops what is overdue. Returns when to call again: within DEADLINE_MIN_MS, so that no
 * new deadline can come first. */
int64_t connections_enforce_deadlines(Connections *connections);

#endif
