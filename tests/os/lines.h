/* The tests and their actor talk in lines. */
#ifndef TESTS_OS_LINES_H
#define TESTS_OS_LINES_H

#include "engine/os/child.h"

/* Replaces `line` with the next line, without its end. The last may lack one. */
static inline ChannelStatus read_line(Channel *channel, GString *line, int64_t timeout_ms)
{
    char byte;
    ChannelStatus status;
    g_string_truncate(line, 0);
    while ((status = channel_read_exactly(channel, &byte, 1, timeout_ms)) == CHANNEL_OK &&
           byte != '\n')
        g_string_append_len(line, &byte, byte != '\r');
    return status == CHANNEL_CLOSED && line->len > 0 ? CHANNEL_OK : status;
}

#endif
