/* Child processes, and the channel between a parent and its child. A child opens no console, and
 * dies when this process does, however that ends and whichever thread started it. */
#ifndef ENGINE_OS_CHILD_H
#define ENGINE_OS_CHILD_H

#include "engine/base/buffer.h"
#include "engine/base/problem.h"

#include <glib.h>
#include <stdint.h>

typedef struct Child Child;
/* Bytes both ways. One thread may read while another writes. */
typedef struct Channel Channel;

typedef enum {
    CHILD_STDIO,  /* the channel is its stdin and stdout; stderr is its log */
    CHILD_PRIVATE /* it calls channel_to_parent; stdin is empty, stdout and stderr are its log */
} ChildLink;

typedef struct {
    const char *const *argv; /* ends with NULL; argv[0] is the program's path, never searched for */
    const char *folder;      /* to work in; NULL for ours */
    ChildLink link;
} ChildOptions;

typedef struct {
    bool crashed;   /* it did not choose to exit */
    int status;     /* its exit status; -1 if it crashed */
    char text[160]; /* "crashed (segmentation fault)", "exited with status 3", "was killed" */
} ChildExit;

typedef enum { CHANNEL_OK, CHANNEL_TIMEOUT, CHANNEL_CLOSED } ChannelStatus;

Child *child_start(const ChildOptions *options, Problem *problem);
/* Owned by the child. */
Channel *child_channel(Child *child);
/* Moves the log gathered so far on to `log`. The log is always drained in the background, so a
 * talkative child never blocks; only its last 16 KiB are kept. */
void child_take_log(Child *child, Buffer *log);
void child_move_log(Child *child, GString *log);
/* How many bytes it has logged in all, kept or not. */
uint64_t child_log_total(Child *child);
/* True once it has ended. `ending` may be NULL. */
bool child_wait(Child *child, int64_t timeout_ms, ChildExit *ending);
/* Kills it and its descendants. Any thread may call this; reads and writes then end. */
void child_kill(Child *child);
/* Kills it if it still runs. Accepts NULL. */
void child_free(Child *child);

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
/* For those two only. */
void channel_free(Channel *channel);

#endif
