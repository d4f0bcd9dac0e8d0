/* Who is asking, and whether they may create a match. */
#ifndef ENGINE_NET_SERVER_ACCESS_H
#define ENGINE_NET_SERVER_ACCESS_H

#include "engine/net/server/request.h"
#include "engine/net/server/secret.h"
#include "engine/os/network/socket.h"

typedef enum { ACCESS_GRANTED, ACCESS_OTHER_ORIGIN, ACCESS_NOT_LOCAL, ACCESS_NO_KEY } Access;

/* The digest of the request's bearer token. False if it has none. */
bool access_bearer(const HttpRequest *request, Digest *digest);
/* `host_key` is NULL if the server has none. */
Access access_to_create(const Digest *host_key, const HttpRequest *request);
/* The address group that a match is counted against. A proxy on this machine is believed. */
void access_client(const HttpRequest *request, char client[SOCKET_ADDRESS_MAX]);

#endif
