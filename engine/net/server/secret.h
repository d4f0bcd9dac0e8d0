/* Tickets and host keys. The server keeps only their digests. */
#ifndef ENGINE_NET_SERVER_SECRET_H
#define ENGINE_NET_SERVER_SECRET_H

#include "engine/base/problem.h"

#include <stddef.h>
#include <stdint.h>

enum { SECRET_BYTES = 20 };

typedef struct {
    char text[2 * SECRET_BYTES + 1];
} Secret;

/* SHA-256. */
typedef struct {
    uint8_t bytes[32];
} Digest;

bool secret_create(Secret *secret, Problem *problem);
Digest secret_digest(const char *text, size_t size);

#endif
