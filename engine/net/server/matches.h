/* The match service: every change to a match goes through here. One thread at a time. */
#ifndef ENGINE_NET_SERVER_MATCHES_H
#define ENGINE_NET_SERVER_MATCHES_H

#include "engine/net/server/database.h"
#include "engine/net/server/secret.h"

typedef struct {
    Database *database;
    int open_matches;
    int max_open_matches;
    bool storage_failing; /* so that a full disk is logged once, not for each move */
    /* Told of each change once it is stored. */
    void (*changed)(void *context, const HostedMatch *match);
    void *context;
    void (*log)(const char *sentence); /* may be NULL */
} Matches;

typedef enum { CHANGE_STORED, CHANGE_NO_ROOM, CHANGE_FAILED } ChangeStatus;

/* `opponent` is an AI's id, or "". */
ChangeStatus matches_create(Matches *matches, Terms terms, const char *opponent, HostedMatch *match,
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
void matches_expire(Matches *matches);
void matches_log(const Matches *matches, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
