/* The pipes under a channel, as each system has them. Only engine/os calls these. */
#ifndef ENGINE_OS_LINK_H
#define ENGINE_OS_LINK_H

#include "engine/os/deadline.h"

#include <stddef.h>

typedef enum { CHANNEL_OK, CHANNEL_TIMEOUT, CHANNEL_CLOSED } ChannelStatus;

/* A channel without its buffer. One to a child closes when the child ends. */
typedef struct Link Link;

ChannelStatus link_receive(Link *link, void *bytes, size_t capacity, size_t *size,
                           Deadline deadline);
ChannelStatus link_send(Link *link, const void *bytes, size_t size, Deadline deadline);
void link_close_writing(Link *link);
void link_free(Link *link);
Link *link_to_parent(void);
Link *link_to_stdio(void);

#endif
