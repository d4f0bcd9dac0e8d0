/* The JSON of every reply. Views are written as text: most of one never changes, and a tree of 500
 * values costs more than all the rest of a move. Text from outside always goes through jansson. */
#ifndef ENGINE_NET_SERVER_REPLIES_H
#define ENGINE_NET_SERVER_REPLIES_H

#include "engine/net/server/hosted_match.h"
#include "engine/net/server/secret.h"

#include <glib.h>

typedef struct {
    const char *code;
    const char *message;
} ActError;

/* For a result other than ACT_NONE and ACT_OK. */
ActError reply_act_error(ActResult result);

/* With room for a view. */
GString *reply_new(void);
void reply_view(GString *json, const HostedMatch *match, Seat seat);
/* What /v1/watch and the routes of offers answer. */
void reply_progress(GString *json, const HostedMatch *match, Seat seat, bool other_is_present);
/* STONE_NONE lists both colours. */
void reply_threats(GString *json, const Board *board, Stone color);
void reply_created(GString *json, const HostedMatch *match, const Secret tickets[TICKET_COUNT]);
void reply_error(GString *json, const char *code, const char *message);
/* An error with the seat's legal actions beside it. */
void reply_refused_act(GString *json, ActError error, const HostedMatch *match, Seat seat);

#endif
