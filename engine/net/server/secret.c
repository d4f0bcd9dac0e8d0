#include "engine/net/server/secret.h"

#include "engine/os/entropy.h"

#include <glib.h>
#include <stdio.h>

bool secret_create(Secret *secret, Problem *problem)
{
    uint8_t bytes[SECRET_BYTES];
    if (!entropy_fill(bytes, sizeof bytes, problem))
        return false;
    for (int i = 0; i < SECRET_BYTES; i++)
        snprintf(&secret->text[2 * i], 3, "%02x", bytes[i]);
    return true;
}

Digest secret_digest(const char *text, size_t size)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)text, (gssize)size);
    Digest digest;
    gsize length = sizeof digest.bytes;
    g_checksum_get_digest(checksum, digest.bytes, &length);
    return digest;
}
