/* One request to the server, and what its failure means for the match. Each is called with the lock
 * held, and lets go of it while it waits. */
#ifndef ENGINE_NET_PEER_REQUESTS_H
#define ENGINE_NET_PEER_REQUESTS_H

#include "engine/net/peer/state.h"

/* These two move the stage on if they succeed. */
CallStatus request_create(Online *online);
CallStatus request_preview(Online *online);
CallStatus request_name(Online *online);
/* Reads the match: at once, or with `waiting` when it next changes or a few seconds have passed. */
CallStatus request_progress(Online *online, Requester *requester, bool waiting);
/* Does not count a failure. */
CallStatus request_outgoing(Online *online, Outgoing kind);

#endif
