/* The server that runs inside the window. */
#ifndef ENGINE_NET_PEER_HOSTING_H
#define ENGINE_NET_PEER_HOSTING_H

#include "engine/net/peer/state.h"

/* Both go by `online->file`, and start `online->server`. The first also makes the match, and fills
 * in the port and the invitations. A Problem gives the cause alone. */
bool hosting_begin(Online *online, Problem *problem);
bool hosting_resume(Online *online, Problem *problem);

#endif
