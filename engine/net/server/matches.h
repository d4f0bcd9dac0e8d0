/* The match service: every change to a match goes through here. One thread at a time. */
#ifndef ENGINE_NET_SERVER_MATCHES_H
#define ENGINE_NET_SERVER_MATCHES_H

#include "engine/net/server/database.h"
#include "engine/net/server/secret.h"

/* How long a client has to ask again before it counts as away. */
enum { PRESENCE_GRACE_SECONDS = 3 };

typedef struct {
    Database *database;
    int open_matches;
    int max_open_matches;
    int matches_per_address; /* 0 for the default share */
    GHashTable *present;     /* until when each seat counts as present; not stored */
    bool storage_failing;    /* so that a full disk is logged once, not for each move */
    /* Told of each change once it is stored. */
    void (*changed)(void *context, const HostedMatch *match);
    void *context;
    void (*log)(const char *sentence); /* may be NULL */
} Matches;

typedef enum { CHANGE_STORED, CHANGE_NO_ROOM, CHANGE_OVER_SHARE, CHANGE_FAILED } ChangeStatus;

typedef struct {
    Terms terms;
    const char *opponent; /* an AI's id, or "" */
    const char *creator;
    bool awaits_players;
} NewMatch;

ChangeStatus matches_create(Matches *matches, const NewMatch *wanted, HostedMatch *match,
                            Secret tickets[TICKET_COUNT], Problem *problem);
/* Stores a changed match that is still in play, or that was before the change. */
bool matches_store_play(Matches *matches, const HostedMatch *match, Problem *problem);
/* Stores a change that neither ends a match nor starts one. */
bool matches_store(Matches *matches, const HostedMatch *match, Problem *problem);
/* Records the answer, and starts the next match if both sides now want it. */
ChangeStatus matches_answer_rematch(Matches *matches, HostedMatch *match, Seat seat, Rematch answer,
                                    Problem *problem);
/* Ends the match if the seat to act is out of time. False if that cannot be stored. */
bool matches_check_clock(Matches *matches, HostedMatch *match, Problem *problem);
/* The same for every match. Returns the next deadline. */
int64_t matches_check_clocks(Matches *matches);
/* The seat counts as present for that long from now. An AI always does. */
void matches_expect(Matches *matches, const HostedMatch *match, Seat seat, int seconds,
                    uint64_t connection_id);
/* Leaves the seat only the grace, unless it has since shown itself on another connection. */
void matches_note_hang_up(Matches *matches, int64_t match_id, Seat seat, uint64_t connection_id);
bool matches_is_present(const Matches *matches, const HostedMatch *match, Seat seat);
void matches_expire(Matches *matches);
void matches_log(const Matches *matches, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
