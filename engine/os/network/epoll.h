/* Waiting for one of several descriptors, in a way that another thread can cut short. */
#ifndef ENGINE_OS_NETWORK_EPOLL_H
#define ENGINE_OS_NETWORK_EPOLL_H

#include <stdbool.h>

typedef struct {
    int set, wakeup;
} Epoll;

/* Always false where there is no epoll. */
bool epoll_open(Epoll *epoll, const int *descriptors, int count);
void epoll_close(const Epoll *epoll);
/* The index of a descriptor that can be read, each in its turn, or -1. */
int epoll_next(const Epoll *epoll, bool sleep);
/* Ends the present sleep, or the next. */
void epoll_interrupt(const Epoll *epoll);

#endif
