/* One side of an online match. A watcher thread follows the match with long polls, and a sender
 * thread delivers what the person asks for. A host is a client of its own server like any guest. */
#ifndef ENGINE_NET_SESSION_SESSION_H
#define ENGINE_NET_SESSION_SESSION_H

#include "engine/base/thread.h"
#include "engine/net/client/client.h"
#include "engine/net/server/server.h"
#include "engine/net/session/progress.h"

/* In the order in which they are sent. */
typedef enum { ERRAND_MOVE, ERRAND_DECLINE, ERRAND_LEAVE, ERRAND_REMATCH, ERRAND_COUNT } Errand;

typedef struct {
    Client *client;
    Thread *thread;
    int failures; /* in a row */
} Requester;

struct Online {
    OnlineWake wake;
    void *context;
    Server *server; /* a host's */
    char invitation[ONLINE_INVITATION_MAX];
    char address[ADDRESS_MAX];
    Requester watcher, sender;

    Mutex *lock; /* guards the rest, and the requesters' failures */
    Condition *changed;
    Progress progress; /* its number is 0 until the first reply */
    int updates;       /* how often `progress` has been replaced */
    int first_number;
    bool pending[ERRAND_COUNT];
    Point move;
    int move_index;
    bool closing;
    bool failed;
    Problem failure;
};

/* The two threads, whose context is the Online. Each ends when its client is cancelled and the
 * session is closing. */
void session_watch(void *context);
void session_send(void *context);

#endif
