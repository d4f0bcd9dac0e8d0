/* The routes that people need and programs may ignore. Each answers with the match's progress. */
#ifndef ENGINE_NET_SERVER_OFFER_ROUTES_H
#define ENGINE_NET_SERVER_OFFER_ROUTES_H

#include "engine/net/server/call.h"

void answer_progress(Call *call);
void answer_rematch(Call *call);
void answer_draw(Call *call);
void answer_name(Call *call);

#endif
