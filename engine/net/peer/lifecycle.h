/* Opening and closing an Online, as online.h describes. */
#ifndef ENGINE_NET_PEER_LIFECYCLE_H
#define ENGINE_NET_PEER_LIFECYCLE_H

#include "engine/net/online.h"

Online *peer_host(const OnlineOffer *offer, const OnlineOptions *options, Problem *problem);
Online *peer_join(const char *invitation, const OnlineOptions *options, Problem *problem);
Online *peer_resume(const char *key, const OnlineOptions *options, Problem *problem);
void peer_close(Online *online, OnlineParting parting);

#endif
