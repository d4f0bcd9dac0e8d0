#include "engine/net/server/secret.h"

#include "engine/base/entropy.h"

#include <stdio.h>
#include <string.h>

bool secret_create(Secret *secret, Problem *problem)
{
    uint8_t bytes[SECRET_BYTES];
    if (!entropy_fill(bytes, sizeof bytes, problem))
        return false;
    for (int i = 0; i < SECRET_BYTES; i++)
        snprintf(&secret->text[2 * i], 3, "%02x", bytes[i]);
    return true;
}

bool secret_digest(const char *text, Digest *digest)
{
    return digest_sha256(text, strlen(text), digest);
}
