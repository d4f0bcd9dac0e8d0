/* Online play for the window: one Online hosts, joins or resumes a match, on threads of its own.
 *
 * Link fiveline_online. It is only a loader: the networking lives in a module in lib/fiveline,
 * opened by the first match. Call an Online from one thread. No call waits for the network. */
#ifndef ENGINE_NET_ONLINE_H
#define ENGINE_NET_ONLINE_H

#include "engine/base/problem.h"
#include "engine/net/player_name.h"
#include "engine/rules/match.h"

enum { ONLINE_INVITATION_MAX = 4672 };

typedef struct Online Online;

typedef enum {
    /* A resumed match keeps trying for as long as it takes, and has its round as it was last seen.
     */
    ONLINE_CONNECTING,
    ONLINE_INVITED, /* show the terms and the name, then call online_accept or close */
    ONLINE_PLAYING,
    ONLINE_ENDED,
    ONLINE_FAILED, /* for good: show `failure` and close it */
} OnlinePhase;

typedef enum {
    ONLINE_THIS_MACHINE,   /* a server in this process, on loopback only */
    ONLINE_OTHER_MACHINES, /* the invitation carries this machine's address on its network */
    ONLINE_SERVER,         /* a server somewhere else holds the match */
} OnlineReach;

/* Who has made an offer that stands. */
typedef enum { OFFER_NONE, OFFER_OURS, OFFER_THEIRS } OfferState;

typedef struct {
    OnlinePhase phase;
    bool hosting;      /* we made the match */
    OnlineReach reach; /* ONLINE_SERVER for a guest */
    bool reconnecting; /* the connection is lost, and it keeps trying */
    /* 0 while connecting, 1 for the first round, and one more for each rematch. The next round
     * never begins before we have asked for it. */
    int match_number;
    /* With us in SEAT_ONE. It holds only what the server has accepted, and may grow by several
     * events at once. Its clocks are the server's, which also ends it on time. */
    Game game;
    int turn_ms;          /* spent on the step in hand, at the moment of the snapshot */
    bool clock_running;   /* not before the guest has joined, nor while reconnecting */
    Score earlier;        /* the rounds before this one */
    RoundStamp stamp;     /* the same after a restart */
    bool event_in_flight; /* `sent_event` has been given to online_act but not yet accepted */
    Event sent_event;
    char opponent_name[PLAYER_NAME_SIZE]; /* one clean line; "" if it has given none */
    bool opponent_seen;                   /* it has joined */
    bool opponent_away;                   /* it has joined, and has since fallen silent */
    /* Only while ended: it has left for good or is a plain bot, so no rematch will follow. */
    bool opponent_gone;
    OfferState draw;    /* only while playing; an offer lapses when the other side moves */
    OfferState rematch; /* only while ended */
    /* For the host to pass on; empty for a guest, and until a server has made the match. */
    char invitation[ONLINE_INVITATION_MAX];
    Problem unsaved; /* a sentence while the match cannot be stored for a restart; else empty */
    Problem failure; /* a sentence, when the phase is ONLINE_FAILED */
} OnlineSnapshot;

/* Called from any thread whenever the snapshot may have changed, and never after online_close()
 * has returned. It must not call back. */
typedef void (*OnlineWake)(void *context);

/* The texts are copied. */
typedef struct {
    const char
        *folder;      /* where matches are stored, as saved_online.h lists them; NULL for nowhere */
    const char *name; /* ours; NULL or "" for none. One that player_name_check refuses fails. */
    OnlineWake wake;
    void *context;
} OnlineOptions;

typedef struct {
    Terms terms;
    OnlineReach reach;
    const char *server;   /* with ONLINE_SERVER: its address, as the user typed it */
    const char *host_key; /* NULL or "" for none; it is not stored */
} OnlineOffer;

/* Each returns NULL for what can be told at once: no module, no network, not an invitation, a port
 * that is taken. Blanks around a text do not matter. `key` is a SavedOnline's. */
Online *online_host(const OnlineOffer *offer, const OnlineOptions *options, Problem *problem);
Online *online_join(const char *invitation, const OnlineOptions *options, Problem *problem);
Online *online_resume(const char *key, const OnlineOptions *options, Problem *problem);

void online_snapshot(Online *online, OnlineSnapshot *snapshot);

/* Each does nothing in a phase where it makes no sense. What is asked for while reconnecting is
 * sent once the connection is back. */
void online_accept(Online *online);
/* Our legal step, if no other is in flight, or EVENT_RESIGN at any time. Otherwise false. */
bool online_act(Online *online, Event event);
/* True offers a draw or accepts theirs; false withdraws ours or declines theirs. */
void online_answer_draw(Online *online, bool wanted);
/* Offers a rematch or accepts theirs. The other seat opens it. */
void online_rematch(Online *online);

typedef enum {
    ONLINE_KEEP,      /* quitting: the next start should resume it */
    ONLINE_SET_ASIDE, /* it stays stored until the user asks for it */
    ONLINE_ABANDON,   /* resigns a round in play, if that can be said within half a second */
} OnlineParting;

/* Frees it. A match that cannot go on, such as one whose opponent has gone, is not kept. `online`
 * may be NULL. */
void online_close(Online *online, OnlineParting parting);

#endif
