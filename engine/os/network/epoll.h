/* Sleeping on a library's epoll set, in a way that another thread can cut short. */
#ifndef ENGINE_OS_NETWORK_EPOLL_H
#define ENGINE_OS_NETWORK_EPOLL_H

#include "engine/os/network/socket.h"

/* -1 where there is no epoll. Close it with socket_close. */
Socket epoll_open_bell(void);
/* Ends the present sleep, or the next. */
void epoll_ring(Socket bell);
/* Until the set has an event or the bell rings. A negative timeout waits for ever. */
void epoll_sleep(int set, Socket bell, int timeout_ms);

#endif
