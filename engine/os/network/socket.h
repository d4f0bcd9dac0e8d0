/* The little that a server does with sockets itself. */
#ifndef ENGINE_OS_NETWORK_SOCKET_H
#define ENGINE_OS_NETWORK_SOCKET_H

#include "engine/base/problem.h"

#include <stddef.h>
#include <stdint.h>

enum { SOCKET_ADDRESS_MAX = 64 };

typedef intptr_t Socket;

typedef struct {
    Socket socket;
    char address[SOCKET_ADDRESS_MAX]; /* in figures */
    int port;
    bool loopback;
} Listener;

/* `host` is a name or an address. Port 0 takes any free one. */
bool socket_listen(const char *host, int port, Listener *listener, Problem *problem);
void socket_close(Socket socket);
/* Sends a few last bytes without waiting. The socket can still be read. */
void socket_send_last(Socket socket, const void *bytes, size_t size);
/* Whoever reads the socket, on any thread, finds it ended. It must still be closed. */
void socket_hang_up(Socket socket);
/* Sets `left[i]` to whether the other side of `sockets[i]` has closed it. Does not wait. */
void sockets_check_peers(const Socket *sockets, int count, bool *left);

/* The address of the other side, in figures; "" if it has gone. */
void socket_peer_address(Socket socket, char address[SOCKET_ADDRESS_MAX]);
/* The addresses that one client may be taken to have: an IPv4 address, or an IPv6 network of 64
 * bits. "" for this machine's own 127.0.0.1 and ::1. False if it is not an address in figures. */
bool socket_address_group(const char *address, char group[SOCKET_ADDRESS_MAX]);

/* Raises this process's limit towards `wanted` open sockets. Returns how many it may have. */
int socket_reserve(int wanted);
/* This machine's IPv4 address on its local network. Sends nothing. */
bool socket_lan_address(char address[SOCKET_ADDRESS_MAX]);

#endif
