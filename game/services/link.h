/* The window's end of an online match. */
#ifndef GAME_SERVICES_LINK_H
#define GAME_SERVICES_LINK_H

#include "game/services/port.h"

typedef struct {
    char *folder; /* of stored matches; NULL if this window stores none */
    Online *online;
    Signal news;
} OnlineLink;

/* With `resumes`, takes up the match that the last run was in. */
void link_start(OnlineLink *link, const Port *port, bool stores, bool resumes);
/* Returns false for an effect that is not about online play. */
bool link_perform(OnlineLink *link, const Port *port, Effect effect);
void link_collect(OnlineLink *link, const Port *port);
void link_stop(OnlineLink *link, const Port *port);

#endif
