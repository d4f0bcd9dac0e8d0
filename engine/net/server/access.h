/* Who is asking, and whether they may create a match. */
#ifndef ENGINE_NET_SERVER_ACCESS_H
#define ENGINE_NET_SERVER_ACCESS_H

#include "engine/net/server/routes.h"

typedef enum { ACCESS_GRANTED, ACCESS_OTHER_ORIGIN, ACCESS_NOT_LOCAL, ACCESS_NO_KEY } Access;

/* The digest of the request's bearer token. False if it has none. */
bool access_bearer(const Request *request, Digest *digest);
Access access_to_create(const Routes *routes, const Request *request);

#endif
