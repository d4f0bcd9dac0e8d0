/* Tickets and host keys. The server keeps only their digests. */
#ifndef ENGINE_NET_SERVER_SECRET_H
#define ENGINE_NET_SERVER_SECRET_H

#include "engine/base/problem.h"
#include "engine/os/network/digest.h"

enum { SECRET_BYTES = 20 };

typedef struct {
    char text[2 * SECRET_BYTES + 1];
} Secret;

bool secret_create(Secret *secret, Problem *problem);
bool secret_digest(const char *text, Digest *digest);

#endif
