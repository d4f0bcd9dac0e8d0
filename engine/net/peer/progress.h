/* A match as /v1/watch reports it. */
#ifndef ENGINE_NET_PEER_PROGRESS_H
#define ENGINE_NET_PEER_PROGRESS_H

#include "engine/rules/game.h"

#include <jansson.h>

typedef struct {
    int revision;
    int number;
    Game game; /* with us in SEAT_ONE */
    bool opponent_seen;
    bool opponent_gone; /* it has declined a rematch, or is a client that knows of none */
    bool we_want_rematch;
    bool they_want_rematch;
} Progress;

/* The moves go through the rules. False for anything but a possible match. */
bool progress_read(const json_t *json, Progress *progress);

#endif
