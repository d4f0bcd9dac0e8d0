/* Online play for the window: one session hosts or joins a match, on threads of its own.
 *
 * Link fiveline_online. It is only a loader: the networking lives in a module in lib/fiveline,
 * opened by the first online_host() or online_join(). Call a session from one thread. No call
 * waits for the network. */
#ifndef ENGINE_NET_ONLINE_H
#define ENGINE_NET_ONLINE_H

#include "engine/base/problem.h"
#include "engine/rules/game.h"

enum { ONLINE_INVITATION_MAX = 1024 };

typedef struct Online Online;

typedef enum {
    ONLINE_CONNECTING, /* no match to show yet */
    ONLINE_PLAYING,
    ONLINE_ENDED,
    ONLINE_FAILED, /* for good: show `failure` and close the session */
} OnlinePhase;

typedef enum {
    ONLINE_THIS_MACHINE,   /* loopback only */
    ONLINE_OTHER_MACHINES, /* the invitation carries this machine's address on its network */
} OnlineReach;

typedef struct {
    OnlinePhase phase;
    bool hosting;
    bool reconnecting; /* the connection is lost, and the session keeps trying */
    /* 0 while connecting, 1 for the first match, and one more for each rematch. */
    int match_number;
    /* Free-style on 15x15, with us in SEAT_ONE; colours are drawn afresh for each match. It holds
     * only what the server has accepted, and may grow by several events at once. A leave is an
     * EVENT_RESIGN. */
    Game game;
    bool move_in_flight; /* `sent_move` has been played but not yet accepted */
    Point sent_move;
    bool opponent_seen; /* the other side has used its ticket */
    /* Only while ended. The host waits for an answer; the guest may call online_rematch(). */
    bool rematch_offered;
    /* Only while ended: the other side has gone or is a plain bot, so no rematch will follow. */
    bool opponent_gone;
    char invitation[ONLINE_INVITATION_MAX]; /* for the host to pass on; empty for a guest */
    Problem failure;                        /* a sentence, when the phase is ONLINE_FAILED */
} OnlineSnapshot;

/* Called from any thread whenever the snapshot may have changed, and never after online_close()
 * has returned. It must not call back into the session. */
typedef void (*OnlineWake)(void *context);

/* Both return NULL for what can be told at once: no module, no network, not an invitation.
 * Blanks around an invitation do not matter. */
Online *online_host(OnlineReach reach, OnlineWake wake, void *context, Problem *problem);
Online *online_join(const char *invitation, OnlineWake wake, void *context, Problem *problem);

void online_snapshot(Online *online, OnlineSnapshot *snapshot);

/* Returns false, and sends nothing, unless it is our turn, the point is free and no move is in
 * flight. A move made while reconnecting is sent once the connection is back. */
bool online_play(Online *online, Point point);
/* Gives the match up. The session stays open, and a rematch may follow. */
void online_leave(Online *online);
/* After a match, the host offers a rematch and the guest accepts one that is on offer. The new
 * match starts on both sides when the guest accepts. Otherwise it does nothing. */
void online_rematch(Online *online);

/* Leaves a match that is still in play, tells the other side if that can be done within half a
 * second, and frees the session. `online` may be NULL. */
void online_close(Online *online);

#endif
