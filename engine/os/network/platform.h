/* What socket.c needs from each system. */
#ifndef ENGINE_OS_NETWORK_PLATFORM_H
#define ENGINE_OS_NETWORK_PLATFORM_H

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
typedef SOCKET NativeSocket;
enum { SHUT_WR = SD_SEND, SHUT_RDWR = SD_BOTH, MSG_NOSIGNAL = 0 };
#define NATIVE_SIZE(size) ((int)(size))
#define NATIVE_POLL WSAPoll
enum { POLL_FOR_CLOSE = POLLRDNORM, POLL_CLOSED = POLLHUP | POLLERR };
#else
#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
typedef int NativeSocket;
#define NATIVE_SIZE(size) (size)
#define NATIVE_POLL poll
enum { POLL_FOR_CLOSE = POLLRDHUP, POLL_CLOSED = POLLRDHUP | POLLHUP | POLLERR };
#endif

#include "engine/base/problem.h"

#include <stdint.h>

void platform_start_sockets(void);
/* A TCP socket that no child inherits, and whose port can be taken again at once after a restart
 * but not shared. -1 on failure. */
intptr_t platform_open_socket(int family);
/* Why the last call failed. */
Problem platform_socket_failure(void);

#endif
