/* Bytes both ways between a parent and its child. One thread may read while another writes. */
#ifndef ENGINE_OS_CHANNEL_H
#define ENGINE_OS_CHANNEL_H

#include "engine/base/problem.h"
#include "engine/os/link.h"

typedef struct Channel Channel;

/* A timeout of 0 only looks, and a negative one waits for ever. Nothing is lost by a read that
 * times out: what has arrived is kept for the next. */

/* At least one byte and at most `capacity`. */
ChannelStatus channel_read(Channel *channel, void *bytes, size_t capacity, size_t *size,
                           int64_t timeout_ms);
ChannelStatus channel_read_exactly(Channel *channel, void *bytes, size_t size, int64_t timeout_ms);
/* Never raises SIGPIPE. After a timeout a part may have been sent. */
ChannelStatus channel_write(Channel *channel, const void *bytes, size_t size, int64_t timeout_ms);
/* The other side then reads the end of its input. */
void channel_close_writing(Channel *channel);

/* In a CHILD_PRIVATE child: its end, or NULL if it was not started so. Call it first in main: it
 * also turns off crash dialogs and core files. */
Channel *channel_to_parent(Problem *problem);
/* This process's own stdin and stdout, for reading with a timeout. Writes wait as long as needed.
 */
Channel *channel_to_stdio(Problem *problem);
/* Takes the link over. NULL gives NULL. */
Channel *channel_create(Link *link);
/* For those three only: a child frees its own. */
void channel_free(Channel *channel);

#endif
