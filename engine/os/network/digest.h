/* SHA-256. */
#ifndef ENGINE_OS_NETWORK_DIGEST_H
#define ENGINE_OS_NETWORK_DIGEST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t bytes[32];
} Digest;

bool digest_sha256(const void *bytes, size_t size, Digest *digest);

#endif
