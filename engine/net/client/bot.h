/* An AI that plays one ticket on any server of the match API. It takes the state of the match from
 * GET /v1/view alone, and assumes nothing about what the other routes answer. Only a name and
 * rematches need a Fiveline server. */
#ifndef ENGINE_NET_CLIENT_BOT_H
#define ENGINE_NET_CLIENT_BOT_H

#include "engine/host/run/player.h"
#include "engine/net/invitation.h"

typedef struct {
    Stone color;
    Stone winner;
    bool draw;          /* with no winner and no draw, the server did not say */
    const char *reason; /* in the server's words; may be empty */
} BotResult;

typedef struct {
    Player *player;
    int move_time_ms;
    uint64_t seed;
    int patience_seconds; /* for a server that does not answer, or an opponent who has gone */
    const char *name;     /* or NULL */
    int rematches;        /* at most */
    void (*log)(const char *sentence);
    void (*report)(const BotResult *result); /* after each match */
} BotOptions;

/* Plays until the last match ends. A failure leaves the match open, for another run to take up. */
bool bot_play(const Invitation *invitation, const BotOptions *options, Problem *problem);

#endif
