/* From a request to its reply, with no sockets. One thread at a time. */
#ifndef ENGINE_NET_SERVER_ROUTES_H
#define ENGINE_NET_SERVER_ROUTES_H

#include "engine/net/server/call.h"

HttpReply routes_answer(const RouteOptions *options, const HttpRequest *request);
/* The body of its reply, if the match ends the wait. Otherwise NULL. */
GString *routes_end_wait(const Matches *matches, const Wait *wait, const HostedMatch *match);

#endif
