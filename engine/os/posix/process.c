/* Two things tie a child's life to ours. Linux kills it when the thread that forked it ends, so
 * each child is forked by a keeper thread that outlives it. And its whole process group is sent
 * SIGKILL when the lifeline, a pipe that only we can write to, closes. */
#include "engine/os/process.h"

#include "engine/base/i18n.h"
#include "engine/os/posix/link.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_END, WRITE_END };
/* FAILURE carries errno if exec fails. The keeper closes ENDED when the child has gone. */
enum { TO_CHILD, FROM_CHILD, LOG, LIFE, FAILURE, ENDED, EMPTY, PIPE_COUNT };

struct Process {
    const ChildOptions *options; /* only while starting */
    char *program;
    int pipes[PIPE_COUNT][2];
    GThread *keeper;
    GMutex mutex; /* guards the rest */
    pid_t id;
    bool reaped; /* its id may then be another's */
    int status;
};

static int take_end(Process *process, int pipe, int end)
{
    int descriptor = process->pipes[pipe][end];
    process->pipes[pipe][end] = -1;
    return descriptor;
}

static void close_end(Process *process, int pipe, int end)
{
    if (process->pipes[pipe][end] >= 0)
        close(take_end(process, pipe, end));
}

/* Above the numbers that the child's ends will take, so that placing one never closes another. */
static bool open_pipes(Process *process)
{
    for (int i = 0; i < PIPE_COUNT; i++) {
        int ends[2];
        if (pipe2(ends, O_CLOEXEC) != 0)
            return false;
        for (int end = READ_END; end <= WRITE_END; end++) {
            process->pipes[i][end] = fcntl(ends[end], F_DUPFD_CLOEXEC, INHERITED_COUNT + 1);
            close(ends[end]);
        }
        if (process->pipes[i][READ_END] < 0 || process->pipes[i][WRITE_END] < 0)
            return false;
    }
    return true;
}

static void place_descriptors(const Process *process)
{
    const int(*pipes)[2] = process->pipes;
    bool private = process->options->link == CHILD_PRIVATE;
    close(PRIVATE_INPUT);
    close(PRIVATE_OUTPUT);
    dup2(pipes[EMPTY][READ_END], STDIN_FILENO);
    dup2(pipes[LOG][WRITE_END], STDOUT_FILENO);
    dup2(pipes[LOG][WRITE_END], STDERR_FILENO);
    dup2(pipes[TO_CHILD][READ_END], private ? PRIVATE_INPUT : STDIN_FILENO);
    dup2(pipes[FROM_CHILD][WRITE_END], private ? PRIVATE_OUTPUT : STDOUT_FILENO);
    dup2(pipes[LIFE][READ_END], LIFELINE);
    dup3(pipes[FAILURE][WRITE_END], INHERITED_COUNT, O_CLOEXEC);
    /* Libraries leave sockets and files inheritable. */
    if (syscall(SYS_close_range, INHERITED_COUNT + 1, ~0U, 0) != 0)
        for (int descriptor = INHERITED_COUNT + 1; descriptor < FD_SETSIZE; descriptor++)
            close(descriptor);
}

/* Between fork and exec, where only async-signal-safe calls are allowed. */
static _Noreturn void become_child(const Process *process, pid_t parent)
{
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    place_descriptors(process);
    fcntl(LIFELINE, F_SETOWN, -getpid());
    fcntl(LIFELINE, F_SETSIG, SIGKILL);
    fcntl(LIFELINE, F_SETFL, O_ASYNC);
    signal(SIGPIPE, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    const char *folder = process->options->folder;
    if (getppid() == parent && (!folder || chdir(folder) == 0))
        execv(process->program, (char *const *)process->options->argv);
    int error = errno;
    _exit(write(INHERITED_COUNT, &error, sizeof error) < 0 ? 126 : 127);
}

static void reap(Process *process, pid_t id)
{
    siginfo_t ended;
    while (waitid(P_PID, (id_t)id, &ended, WEXITED | WNOWAIT) != 0 && errno == EINTR)
        continue;
    g_mutex_lock(&process->mutex);
    kill(-id, SIGKILL);
    waitpid(id, &process->status, 0);
    process->reaped = true;
    g_mutex_unlock(&process->mutex);
}

static void *keep(void *context)
{
    Process *process = context;
    pid_t parent = getpid();
    pid_t id = fork();
    if (id == 0)
        become_child(process, parent);
    int error = errno;
    g_mutex_lock(&process->mutex);
    process->id = id;
    if (id < 0)
        process->reaped = write(process->pipes[FAILURE][WRITE_END], &error, sizeof error) > 0;
    close_end(process, FAILURE, WRITE_END);
    g_mutex_unlock(&process->mutex);
    if (id > 0)
        reap(process, id);
    close_end(process, ENDED, WRITE_END);
    return NULL;
}

/* Returns 0, or the errno of the step that failed. */
static int launch(Process *process)
{
    /* Absolute, since the child may work in another folder. Links are left as they are. */
    const char *program = process->options->argv[0];
    g_autofree char *here = g_get_current_dir();
    process->program =
        g_path_is_absolute(program) ? g_strdup(program) : g_build_filename(here, program, NULL);
    if (!open_pipes(process))
        return errno;
    close_end(process, EMPTY, WRITE_END);
    process->keeper = g_thread_try_new("child keeper", keep, process, NULL);
    if (!process->keeper)
        return EAGAIN;
    int error = 0;
    while (read(process->pipes[FAILURE][READ_END], &error, sizeof error) < 0 && errno == EINTR)
        continue;
    return error;
}

Process *process_start(const ChildOptions *options, Link **channel, Link **log, Problem *problem)
{
    Process *process = g_new0(Process, 1);
    process->options = options;
    memset(process->pipes, -1, sizeof process->pipes);
    g_mutex_init(&process->mutex);
    int error = launch(process);
    if (error) {
        problem_set(problem, _("cannot start %s: %s"), options->argv[0], g_strerror(error));
        process_free(process);
        return NULL;
    }
    g_mutex_lock(&process->mutex);
    close_end(process, TO_CHILD, READ_END);
    close_end(process, FROM_CHILD, WRITE_END);
    close_end(process, LOG, WRITE_END);
    close_end(process, LIFE, READ_END);
    close_end(process, FAILURE, READ_END);
    close_end(process, EMPTY, READ_END);
    int ended = process->pipes[ENDED][READ_END];
    int output = take_end(process, TO_CHILD, WRITE_END);
    fcntl(output, F_SETFL, O_NONBLOCK);
    *channel = link_create(take_end(process, FROM_CHILD, READ_END), output, ended);
    *log = link_create(take_end(process, LOG, READ_END), -1, ended);
    g_mutex_unlock(&process->mutex);
    return process;
}

static ChildExit end_by_signal(int number)
{
    static const struct {
        int number;
        const char *text;
    } KNOWN[] = {
        /* Translators: the cause of a crash, shown in brackets. */
        {SIGSEGV, N_("segmentation fault")}, {SIGABRT, N_("aborted")},
        {SIGBUS, N_("bus error")},           {SIGFPE, N_("arithmetic error")},
        {SIGILL, N_("illegal instruction")}, {SIGTRAP, N_("trap")},
    };
    for (size_t i = 0; i < sizeof KNOWN / sizeof *KNOWN; i++)
        if (KNOWN[i].number == number)
            return child_exit(ENDING_CRASHED, "%s", _(KNOWN[i].text));
    return child_exit(number == SIGKILL ? ENDING_KILLED : ENDING_SIGNALLED, "%d", number);
}

bool process_wait(Process *process, Deadline deadline, ChildExit *ending)
{
    struct pollfd ended = {.fd = process->pipes[ENDED][READ_END], .events = POLLIN};
    while (poll(&ended, 1, deadline_left_ms(deadline)) < 0 && errno == EINTR)
        continue;
    g_mutex_lock(&process->mutex);
    bool reaped = process->reaped;
    int status = process->status;
    g_mutex_unlock(&process->mutex);
    if (!reaped)
        return false;
    *ending = WIFSIGNALED(status) ? end_by_signal(WTERMSIG(status))
                                  : child_exit(ENDING_EXITED, "%d", WEXITSTATUS(status));
    return true;
}

void process_kill(Process *process)
{
    /* The keeper then kills the rest of its group. */
    g_mutex_lock(&process->mutex);
    if (!process->reaped && process->id > 0)
        kill(process->id, SIGKILL);
    g_mutex_unlock(&process->mutex);
}

void process_free(Process *process)
{
    if (process->keeper)
        g_thread_join(process->keeper);
    for (int i = 0; i < PIPE_COUNT; i++) {
        close_end(process, i, READ_END);
        close_end(process, i, WRITE_END);
    }
    g_mutex_clear(&process->mutex);
    g_free(process->program);
    g_free(process);
}
