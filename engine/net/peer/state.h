/* One side of an online match. A watcher thread follows the match with long polls, and a sender
 * thread delivers what the person asks for. A host is a client of its own server like any guest. */
#ifndef ENGINE_NET_PEER_STATE_H
#define ENGINE_NET_PEER_STATE_H

#include "engine/net/client/client.h"
#include "engine/net/online.h"
#include "engine/net/peer/progress.h"
#include "engine/net/server/server.h"

#include <glib.h>

/* In the order in which they are sent. */
typedef enum {
    OUTGOING_MOVE,
    OUTGOING_DECLINE,
    OUTGOING_LEAVE,
    OUTGOING_REMATCH,
    OUTGOING_COUNT
} Outgoing;

typedef struct {
    Client *client;
    GThread *thread;
    int failures; /* in a row */
} Requester;

struct Online {
    OnlineWake wake;
    void *context;
    Server *server; /* a host's */
    char invitation[ONLINE_INVITATION_MAX];
    char address[ADDRESS_MAX];
    Requester watcher, sender;

    GMutex lock; /* guards the rest, and the requesters' failures */
    GCond changed;
    Progress progress; /* its number is 0 until the first reply */
    int updates;       /* how often `progress` has been replaced */
    int first_number;
    bool pending[OUTGOING_COUNT];
    Point move;
    int move_index;
    bool closing;
    bool failed;
    Problem failure;
};

#endif
