#include "engine/os/network/socket.h"

#include "engine/base/i18n.h"
#include "engine/os/network/epoll.h"
#include "engine/os/network/platform.h"

#include <errno.h>
#include <glib.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

/* For the database, epoll sets, the pipes of AIs and the like. */
enum { OTHER_FILES = 192 };

void platform_start_sockets(void)
{
}

Socket platform_open_socket(int family)
{
    int opened = socket(family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    const int on = 1;
    if (opened != -1)
        setsockopt(opened, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    return opened;
}

Problem platform_socket_failure(void)
{
    Problem failure;
    if (errno == EADDRINUSE)
        problem_set(&failure, _("the port is already in use"));
    else if (errno == EADDRNOTAVAIL)
        problem_set(&failure, _("that is not an address of this machine"));
    else
        problem_set(&failure, "%s", g_strerror(errno));
    return failure;
}

void socket_close(Socket socket)
{
    close((int)socket);
}

static bool watch(int set, int descriptor, int index)
{
    struct epoll_event event = {.events = EPOLLIN, .data.fd = index};
    return epoll_ctl(set, EPOLL_CTL_ADD, descriptor, &event) == 0;
}

bool epoll_open(Epoll *epoll, const int *descriptors, int count)
{
    *epoll = (Epoll){epoll_create1(EPOLL_CLOEXEC), eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
    bool opened = watch(epoll->set, epoll->wakeup, -1);
    for (int i = 0; opened && i < count; i++)
        opened = watch(epoll->set, descriptors[i], i);
    if (!opened)
        epoll_close(epoll);
    return opened;
}

void epoll_close(const Epoll *epoll)
{
    close(epoll->set);
    close(epoll->wakeup);
}

int epoll_next(const Epoll *epoll, bool sleep)
{
    struct epoll_event event;
    if (epoll_wait(epoll->set, &event, 1, sleep ? -1 : 0) != 1)
        return -1;
    eventfd_t count;
    if (event.data.fd < 0)
        eventfd_read(epoll->wakeup, &count);
    return event.data.fd;
}

void epoll_interrupt(const Epoll *epoll)
{
    eventfd_write(epoll->wakeup, 1);
}

int socket_reserve(int wanted)
{
    struct rlimit limit;
    rlim_t needed = (rlim_t)wanted + OTHER_FILES;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= needed)
        return wanted;
    struct rlimit raised = {needed < limit.rlim_max ? needed : limit.rlim_max, limit.rlim_max};
    if (setrlimit(RLIMIT_NOFILE, &raised) == 0)
        limit = raised;
    return (int)limit.rlim_cur - OTHER_FILES;
}

/* Bridges to containers and virtual machines lead to no other computer. */
static bool is_virtual(const char *name)
{
    static const char *const prefixes[] = {"docker", "br-", "veth",  "virbr",   "lxc",
                                           "lxd",    "cni", "vmnet", "vboxnet", "podman"};
    for (size_t i = 0; i < sizeof prefixes / sizeof *prefixes; i++) {
        if (strncmp(name, prefixes[i], strlen(prefixes[i])) == 0)
            return true;
    }
    return false;
}

/* 0 is of no use. A cable or Wi-Fi beats a tunnel, which beats a bridge. */
static int interface_rank(const struct ifaddrs *interface)
{
    if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET ||
        !(interface->ifa_flags & IFF_RUNNING) || (interface->ifa_flags & IFF_LOOPBACK))
        return 0;
    if (is_virtual(interface->ifa_name))
        return 1;
    return (interface->ifa_flags & IFF_POINTOPOINT) ? 2 : 3;
}

bool socket_lan_address(char address[SOCKET_ADDRESS_MAX])
{
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0)
        return false;
    int best = 0;
    for (const struct ifaddrs *interface = interfaces; interface; interface = interface->ifa_next) {
        int rank = interface_rank(interface);
        if (rank > best && getnameinfo(interface->ifa_addr, sizeof(struct sockaddr_in), address,
                                       SOCKET_ADDRESS_MAX, NULL, 0, NI_NUMERICHOST) == 0)
            best = rank;
    }
    freeifaddrs(interfaces);
    return best > 0;
}
