/* The last progress that a server elsewhere reported, kept beside match.ini. A window that starts
 * while that server is away shows it. The server has the match, so a copy that is missing or
 * damaged is no error. */
#ifndef ENGINE_NET_PEER_LAST_SEEN_H
#define ENGINE_NET_PEER_LAST_SEEN_H

#include "engine/net/peer/state.h"

/* Takes the lock as held. `reply` is the one that the present progress was read from. */
void last_seen_save(const Online *online, const json_t *reply);
/* Brings back the round, the score and the clocks, to look at: the phase stays ONLINE_CONNECTING.
 */
void last_seen_restore(Online *online);

#endif
