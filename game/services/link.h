/* The window's end of an online match. */
#ifndef GAME_SERVICES_LINK_H
#define GAME_SERVICES_LINK_H

#include "game/services/port.h"

typedef struct {
    Online *online;
    Signal news;
} OnlineLink;

/* For EFFECT_HOST, EFFECT_JOIN, EFFECT_SEND_MOVE and EFFECT_REMATCH. */
void link_perform(OnlineLink *link, const Port *port, Effect effect);
void link_collect(OnlineLink *link, const Port *port);
void link_close(OnlineLink *link);

#endif
