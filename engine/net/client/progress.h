/* A match as /v1/watch reports it. */
#ifndef ENGINE_NET_CLIENT_PROGRESS_H
#define ENGINE_NET_CLIENT_PROGRESS_H

#include "engine/net/player_name.h"
#include "engine/rules/match.h"

#include <jansson.h>

/* A server of version 1.0 sends no names, score, times, draws or presence. */
typedef struct {
    int revision;
    int number;
    Game game; /* with us in SEAT_ONE */
    int turn_ms;
    bool clock_running;
    bool has_score;
    Score earlier;
    RoundStamp stamp; /* not started, if the server does not say */
    char opponent_name[PLAYER_NAME_SIZE];
    bool opponent_seen;
    bool opponent_away;
    bool opponent_gone; /* it has declined a rematch, or is a client that knows of none */
    bool we_want_draw, they_want_draw;
    bool we_want_rematch, they_want_rematch;
} Progress;

/* The events go through the rules. False for anything but a possible match. */
bool progress_read(const json_t *json, Progress *progress);

#endif
