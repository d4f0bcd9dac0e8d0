#include "engine/os/channel.h"

#include <glib.h>
#include <string.h>

enum { CHUNK_SIZE = 16384 };

struct Channel {
    Link *link;
    GString *received;
};

Channel *channel_create(Link *link)
{
    if (!link)
        return NULL;
    Channel *channel = g_new(Channel, 1);
    *channel = (Channel){link, g_string_new(NULL)};
    return channel;
}

Channel *channel_to_parent(Problem *problem)
{
    Channel *channel = channel_create(link_to_parent());
    if (!channel)
        problem_set(problem, "this program is started by Fiveline, not by hand");
    return channel;
}

Channel *channel_to_stdio(Problem *problem)
{
    Channel *channel = channel_create(link_to_stdio());
    if (!channel)
        problem_set(problem, "cannot use the standard input and output");
    return channel;
}

void channel_free(Channel *channel)
{
    if (!channel)
        return;
    link_free(channel->link);
    g_string_free(channel->received, TRUE);
    g_free(channel);
}

static ChannelStatus receive_more(Channel *channel, Deadline deadline)
{
    char chunk[CHUNK_SIZE];
    size_t size = 0;
    ChannelStatus status = link_receive(channel->link, chunk, sizeof chunk, &size, deadline);
    if (status == CHANNEL_OK)
        g_string_append_len(channel->received, chunk, (gssize)size);
    return status;
}

static ChannelStatus receive_at_least(Channel *channel, size_t size, int64_t timeout_ms)
{
    Deadline deadline = deadline_after(timeout_ms);
    ChannelStatus status = CHANNEL_OK;
    while (status == CHANNEL_OK && channel->received->len < size)
        status = receive_more(channel, deadline);
    return status;
}

static void take(Channel *channel, void *bytes, size_t size)
{
    if (size)
        memcpy(bytes, channel->received->str, size);
    g_string_erase(channel->received, 0, (gssize)size);
}

ChannelStatus channel_read(Channel *channel, void *bytes, size_t capacity, size_t *size,
                           int64_t timeout_ms)
{
    ChannelStatus status = receive_at_least(channel, 1, timeout_ms);
    *size = channel->received->len < capacity ? channel->received->len : capacity;
    take(channel, bytes, *size);
    return status;
}

ChannelStatus channel_read_exactly(Channel *channel, void *bytes, size_t size, int64_t timeout_ms)
{
    ChannelStatus status = receive_at_least(channel, size, timeout_ms);
    if (status == CHANNEL_OK)
        take(channel, bytes, size);
    return status;
}

ChannelStatus channel_write(Channel *channel, const void *bytes, size_t size, int64_t timeout_ms)
{
    return link_send(channel->link, bytes, size, deadline_after(timeout_ms));
}

void channel_close_writing(Channel *channel)
{
    link_close_writing(channel->link);
}
