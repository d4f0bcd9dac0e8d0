#include "engine/net/server/access.h"

#include "engine/net/invitation.h"

#include <string.h>

bool access_bearer(const HttpRequest *request, Digest *digest)
{
    static const char SCHEME[] = "Bearer ";
    if (!request->authorization ||
        g_ascii_strncasecmp(request->authorization, SCHEME, strlen(SCHEME)) != 0)
        return false;
    const char *token = request->authorization + strlen(SCHEME);
    token += strspn(token, " \t");
    size_t size = strlen(token);
    while (size > 0 && strchr(" \t\r", token[size - 1]))
        size--;
    *digest = secret_digest(token, size);
    return size > 0;
}

static bool is_same_origin(const HttpRequest *request)
{
    const char *separator = strstr(request->origin, "://");
    return separator && request->host && g_ascii_strcasecmp(separator + 3, request->host) == 0;
}

Access access_to_create(const Digest *host_key, const HttpRequest *request)
{
    if (request->origin && !is_same_origin(request))
        return ACCESS_OTHER_ORIGIN;
    if (host_key) {
        /* Comparing digests, the time taken tells nothing of the key. */
        Digest given;
        bool right = access_bearer(request, &given) && memcmp(&given, host_key, sizeof given) == 0;
        return right ? ACCESS_GRANTED : ACCESS_NO_KEY;
    }
    /* A proxy, or a page whose name has been pointed at 127.0.0.1, is no local caller. */
    bool local = !request->forwarded && (!request->host || authority_is_loopback(request->host));
    return local ? ACCESS_GRANTED : ACCESS_NOT_LOCAL;
}

void access_client(const HttpRequest *request, char client[SOCKET_ADDRESS_MAX])
{
    g_strlcpy(client, request->client, SOCKET_ADDRESS_MAX);
    if (*client || !request->forwarded_for)
        return;
    /* The proxy adds the last. Those before it are the caller's own words. */
    const char *comma = strrchr(request->forwarded_for, ',');
    g_autofree char *last = g_strdup(comma ? comma + 1 : request->forwarded_for);
    socket_address_group(g_strstrip(last), client);
}
