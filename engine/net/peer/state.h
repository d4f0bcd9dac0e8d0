/* One side of an online match. A watcher thread follows the match with long polls, and a sender
 * thread delivers what the person asks for. A host is a client of its own server like any guest. */
#ifndef ENGINE_NET_PEER_STATE_H
#define ENGINE_NET_PEER_STATE_H

#include "engine/net/client/client.h"
#include "engine/net/client/progress.h"
#include "engine/net/online_file.h"
#include "engine/net/server/server.h"

#include <glib.h>

/* In the order in which they are sent. A refusal of a rematch goes before a leave, so that the
 * other side learns both at once. */
typedef enum {
    OUTGOING_ACT,
    OUTGOING_DECLINE,
    OUTGOING_LEAVE,
    OUTGOING_DRAW,
    OUTGOING_REMATCH,
    OUTGOING_COUNT
} Outgoing;

typedef enum {
    PEER_CREATING,   /* a match on a server elsewhere */
    PEER_PREVIEWING, /* the match of an invitation */
    PEER_INVITED,
    PEER_JOINED,
} PeerStage;

typedef struct {
    Client *client;
    GThread *thread;
    int failures; /* in a row */
} Requester;

struct Online {
    OnlineWake wake;
    void *context;
    char *folder;   /* or NULL */
    char *name;     /* ours, until the watcher has given it; or NULL */
    Server *server; /* if it runs in this process */
    Requester watcher, sender;

    GMutex lock; /* guards the rest, and the requesters' failures */
    GCond changed;
    PeerStage stage;
    OnlineFile file;
    bool was_stored; /* by an earlier run */
    Problem unsaved;
    Progress progress;   /* its number is 0 until the first reply */
    int64_t progress_ms; /* when its turn_ms was true, on the monotonic clock */
    int updates;         /* how often it has been replaced */
    bool pending[OUTGOING_COUNT];
    int requests[OUTGOING_COUNT]; /* how often each has been asked for */
    Event act;
    int act_index;
    bool draw_wanted;
    bool closing;
    bool failed;
    Problem failure;
};

/* These take the lock as held. */
OnlinePhase state_phase(const Online *online);
bool state_is_reconnecting(const Online *online);
void state_request(Online *online, Outgoing kind);
/* Stores the match for a restart, or says why not in `unsaved`. */
void state_save(Online *online);
void state_note_unsaved(Online *online, const Problem *cause);
/* Also forgets the requests that the match shows to be done, or too late. */
void state_take_progress(Online *online, const Progress *progress);

#endif
