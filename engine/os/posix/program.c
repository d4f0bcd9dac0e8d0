#include "engine/os/program.h"

#include "engine/os/deadline.h"
#include "engine/os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static atomic_bool stop_requested;
static int stop_pipe[2] = {-1, -1};

void program_start(int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    /* A closed standard stream would lend its number to the next file that we open. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
    /* Were this inherited as ignored, we could not learn how a child ended. */
    signal(SIGCHLD, SIG_DFL);
    /* Passing a limit on file size is then an error like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
}

char *system_display_locale(void)
{
    return NULL;
}

bool program_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

int program_cpu_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

void program_ignore_broken_pipes(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* likewise a file that reaches the size limit */
}

static void request_stop(int number)
{
    int error = errno;
    if (atomic_exchange(&stop_requested, true)) {
        signal(number, SIG_DFL);
        raise(number);
    } else {
        /* That wakes every waiter, now and later. */
        close(stop_pipe[1]);
    }
    errno = error;
}

void program_catch_stop(void)
{
    if (stop_pipe[0] >= 0 || pipe2(stop_pipe, O_CLOEXEC) != 0)
        return;
    struct sigaction action = {.sa_handler = request_stop, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool program_stop_requested(void)
{
    return stop_requested;
}

bool program_wait_for_stop(int64_t timeout_ms)
{
    Deadline deadline = deadline_after(timeout_ms);
    struct pollfd stop = {.fd = stop_pipe[0], .events = POLLIN};
    while (!stop_requested && poll(&stop, 1, deadline_left_ms(deadline)) < 0 && errno == EINTR)
        continue;
    return stop_requested;
}
