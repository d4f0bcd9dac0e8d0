#include "engine/os/network/socket.h"

#include "engine/os/network/platform.h"

#include "engine/base/i18n.h"

#include "engine/os/network/epoll.h"

#include <glib.h>
#include <iphlpapi.h>

/* libmicrohttpd may wait with select(), which it builds for 2,048 sockets. */
enum { SOCKETS_MAX = 2040 };
enum { ADAPTERS_SIZE = 256 * 1024 };

void platform_start_sockets(void)
{
    WSADATA details;
    WSAStartup(MAKEWORD(2, 2), &details);
}

Socket platform_open_socket(int family)
{
    SOCKET opened = WSASocketW(family, SOCK_STREAM, 0, NULL, 0,
                               WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    return opened == INVALID_SOCKET ? -1 : (Socket)opened;
}

Problem platform_socket_failure(void)
{
    Problem failure;
    int error = WSAGetLastError();
    if (error == WSAEADDRINUSE || error == WSAEACCES)
        problem_set(&failure, _("the port is already in use"));
    else if (error == WSAEADDRNOTAVAIL)
        problem_set(&failure, _("that is not an address of this machine"));
    else
        problem_set(&failure, _("Windows reports socket error %d"), error);
    return failure;
}

void socket_close(Socket socket)
{
    closesocket((SOCKET)socket);
}

bool epoll_open(Epoll *epoll, const int *descriptors, int count)
{
    (void)epoll;
    (void)descriptors;
    (void)count;
    return false;
}

void epoll_close(const Epoll *epoll)
{
    (void)epoll;
}

int epoll_next(const Epoll *epoll, bool sleep)
{
    (void)epoll;
    (void)sleep;
    return -1;
}

void epoll_interrupt(const Epoll *epoll)
{
    (void)epoll;
}

int socket_reserve(int wanted)
{
    return wanted < SOCKETS_MAX ? wanted : SOCKETS_MAX;
}

/* 0 is of no use. The adapters of virtual machines have no gateway. */
static int adapter_rank(const IP_ADAPTER_ADDRESSES *adapter)
{
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK ||
        !adapter->FirstUnicastAddress)
        return 0;
    return adapter->FirstGatewayAddress ? 2 : 1;
}

bool socket_lan_address(char address[SOCKET_ADDRESS_MAX])
{
    platform_start_sockets();
    ULONG size = ADAPTERS_SIZE;
    IP_ADAPTER_ADDRESSES *adapters = g_malloc(size);
    int best = 0;
    if (GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, NULL, adapters, &size) ==
        NO_ERROR) {
        for (const IP_ADAPTER_ADDRESSES *adapter = adapters; adapter; adapter = adapter->Next) {
            int rank = adapter_rank(adapter);
            if (rank > best && getnameinfo(adapter->FirstUnicastAddress->Address.lpSockaddr,
                                           sizeof(struct sockaddr_in), address, SOCKET_ADDRESS_MAX,
                                           NULL, 0, NI_NUMERICHOST) == 0)
                best = rank;
        }
    }
    g_free(adapters);
    return best > 0;
}
