/* The routes that take no ticket. */
#ifndef ENGINE_NET_SERVER_OPEN_ROUTES_H
#define ENGINE_NET_SERVER_OPEN_ROUTES_H

#include "engine/net/server/call.h"

void answer_create(Call *call);
void answer_game(Call *call);
void answer_join(Call *call);

#endif
