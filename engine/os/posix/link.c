#include "engine/os/posix/link.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

struct Link {
    int input;
    int output;
    int ended;
};

static void close_both(int input, int output)
{
    if (input >= 0)
        close(input);
    if (output >= 0)
        close(output);
}

Link *link_create(int input, int output, int ended)
{
    Link *link = g_new(Link, 1);
    *link = (Link){input, output, ended};
    return link;
}

void link_free(Link *link)
{
    if (link)
        close_both(link->input, link->output);
    g_free(link);
}

void link_close_writing(Link *link)
{
    close_both(-1, link->output);
    link->output = -1;
}

static bool is_pipe(int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 && S_ISFIFO(status.st_mode);
}

Link *link_to_parent(void)
{
    if (!is_pipe(PRIVATE_INPUT) || !is_pipe(PRIVATE_OUTPUT) || !is_pipe(LIFELINE))
        return NULL;
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    fcntl(PRIVATE_INPUT, F_SETFD, FD_CLOEXEC);
    fcntl(PRIVATE_OUTPUT, F_SETFD, FD_CLOEXEC);
    fcntl(PRIVATE_OUTPUT, F_SETFL, O_NONBLOCK);
    return link_create(PRIVATE_INPUT, PRIVATE_OUTPUT, -1);
}

Link *link_to_stdio(void)
{
    return link_create(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1),
                       fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), -1);
}

static ChannelStatus wait_until_ready(const Link *link, int descriptor, short events,
                                      Deadline deadline)
{
    if (descriptor < 0)
        return CHANNEL_CLOSED;
    /* The end is looked at first, so that what was written before it is not missed. */
    struct pollfd watched[] = {{link->ended, POLLIN, 0}, {descriptor, events, 0}};
    int ready;
    do
        ready = poll(watched, 2, deadline_left_ms(deadline));
    while (ready < 0 && errno == EINTR);
    if (ready == 0)
        return CHANNEL_TIMEOUT;
    return ready > 0 && watched[1].revents ? CHANNEL_OK : CHANNEL_CLOSED;
}

static bool may_retry(ssize_t result)
{
    return result < 0 && (errno == EINTR || errno == EAGAIN);
}

ChannelStatus link_receive(Link *link, void *bytes, size_t capacity, size_t *size,
                           Deadline deadline)
{
    ssize_t count;
    do {
        ChannelStatus status = wait_until_ready(link, link->input, POLLIN, deadline);
        if (status != CHANNEL_OK)
            return status;
        count = read(link->input, bytes, capacity);
    } while (may_retry(count));
    *size = count > 0 ? (size_t)count : 0;
    return count > 0 ? CHANNEL_OK : CHANNEL_CLOSED;
}

static ssize_t write_without_sigpipe(int descriptor, const void *bytes, size_t size)
{
    sigset_t sigpipe;
    sigset_t before;
    sigemptyset(&sigpipe);
    sigaddset(&sigpipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &sigpipe, &before);
    ssize_t count = write(descriptor, bytes, size);
    int error = errno;
    if (count != (ssize_t)size)
        sigtimedwait(&sigpipe, NULL, &(struct timespec){0, 0});
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = error;
    return count;
}

ChannelStatus link_send(Link *link, const void *bytes, size_t size, Deadline deadline)
{
    for (size_t sent = 0; sent < size;) {
        ssize_t count =
            write_without_sigpipe(link->output, (const char *)bytes + sent, size - sent);
        if (count > 0) {
            sent += (size_t)count;
            continue;
        }
        ChannelStatus status = may_retry(count)
                                   ? wait_until_ready(link, link->output, POLLOUT, deadline)
                                   : CHANNEL_CLOSED;
        if (status != CHANNEL_OK)
            return status;
    }
    return CHANNEL_OK;
}
