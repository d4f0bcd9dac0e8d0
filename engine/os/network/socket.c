#include "engine/os/network/socket.h"

#include "engine/base/i18n.h"
#include "engine/os/network/platform.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_loopback(const char *address)
{
    return strcmp(address, "::1") == 0 || strncmp(address, "127.", 4) == 0;
}

static bool describe(Listener *listener)
{
    struct sockaddr_storage bound;
    socklen_t size = sizeof bound;
    char port[8];
    if (getsockname((NativeSocket)listener->socket, (struct sockaddr *)&bound, &size) != 0 ||
        getnameinfo((struct sockaddr *)&bound, size, listener->address, sizeof listener->address,
                    port, sizeof port, NI_NUMERICHOST | NI_NUMERICSERV) != 0)
        return false;
    listener->port = (int)strtol(port, NULL, 10);
    listener->loopback = is_loopback(listener->address);
    return true;
}

static bool listen_at(const struct addrinfo *address, Listener *listener, Problem *cause)
{
    listener->socket = platform_open_socket(address->ai_family);
    NativeSocket native = (NativeSocket)listener->socket;
    if (listener->socket != -1 &&
        bind(native, address->ai_addr, (socklen_t)address->ai_addrlen) == 0 &&
        listen(native, SOMAXCONN) == 0 && describe(listener))
        return true;
    *cause = platform_socket_failure();
    if (listener->socket != -1)
        socket_close(listener->socket);
    return false;
}

/* "localhost" names both families, and every client can reach IPv4. */
static const struct addrinfo *preferred(const struct addrinfo *addresses)
{
    for (const struct addrinfo *address = addresses; address; address = address->ai_next) {
        if (address->ai_family == AF_INET)
            return address;
    }
    return addresses;
}

bool socket_listen(const char *host, int port, Listener *listener, Problem *problem)
{
    platform_start_sockets();
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM};
    struct addrinfo *addresses = NULL;
    if (!*host || getaddrinfo(host, service, &hints, &addresses) != 0 || !addresses)
        return FAIL(problem, _("cannot listen on '%s': it is not a known name or an address"),
                    host);
    Problem cause;
    bool listening = listen_at(preferred(addresses), listener, &cause);
    freeaddrinfo(addresses);
    return listening ||
           FAIL(problem, _("cannot listen on %s, port %d: %s"), host, port, cause.text);
}

void socket_send_last(Socket socket, const void *bytes, size_t size)
{
    send((NativeSocket)socket, bytes, NATIVE_SIZE(size), MSG_NOSIGNAL);
    shutdown((NativeSocket)socket, SHUT_WR);
}

void socket_hang_up(Socket socket)
{
    shutdown((NativeSocket)socket, SHUT_RDWR);
}

void sockets_check_peers(const Socket *sockets, int count, bool *left)
{
    struct pollfd *polled = g_new(struct pollfd, count);
    for (int i = 0; i < count; i++)
        polled[i] = (struct pollfd){.fd = (NativeSocket)sockets[i], .events = POLL_FOR_CLOSE};
    bool any = NATIVE_POLL(polled, (unsigned)count, 0) > 0;
    for (int i = 0; i < count; i++)
        left[i] = any && (polled[i].revents & POLL_CLOSED);
    g_free(polled);
}

void socket_peer_address(Socket socket, char address[SOCKET_ADDRESS_MAX])
{
    struct sockaddr_storage peer;
    socklen_t size = sizeof peer;
    if (getpeername((NativeSocket)socket, (struct sockaddr *)&peer, &size) != 0 ||
        getnameinfo((struct sockaddr *)&peer, size, address, SOCKET_ADDRESS_MAX, NULL, 0,
                    NI_NUMERICHOST) != 0)
        address[0] = '\0';
    address[strcspn(address, "%")] = '\0'; /* the interface of a link-local one */
}

bool socket_address_group(const char *address, char group[SOCKET_ADDRESS_MAX])
{
    static const uint8_t OWN_IPV4[4] = {127, 0, 0, 1};
    static const uint8_t OWN_IPV6[16] = {[15] = 1};
    static const uint8_t IPV4_IN_IPV6[12] = {[10] = 0xff, 0xff};
    uint8_t bytes[16];
    uint8_t *ipv4 = bytes + sizeof IPV4_IN_IPV6;
    memcpy(bytes, IPV4_IN_IPV6, sizeof IPV4_IN_IPV6);
    if (inet_pton(AF_INET, address, ipv4) != 1 && inet_pton(AF_INET6, address, bytes) != 1)
        return false;
    bool is_ipv4 = memcmp(bytes, IPV4_IN_IPV6, sizeof IPV4_IN_IPV6) == 0;
    group[0] = '\0';
    if (is_ipv4 && memcmp(ipv4, OWN_IPV4, sizeof OWN_IPV4) != 0) {
        inet_ntop(AF_INET, ipv4, group, SOCKET_ADDRESS_MAX);
    } else if (!is_ipv4 && memcmp(bytes, OWN_IPV6, sizeof OWN_IPV6) != 0) {
        memset(bytes + 8, 0, 8);
        inet_ntop(AF_INET6, bytes, group, SOCKET_ADDRESS_MAX);
    }
    return true;
}
