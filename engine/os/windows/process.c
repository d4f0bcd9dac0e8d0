/* Each child runs in a job of its own, which Windows kills when our handle to it closes. */
#include "engine/os/process.h"

#include "engine/base/i18n.h"
#include "engine/os/entropy.h"
#include "engine/os/windows/link.h"
#include "engine/os/windows/wide.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { TO_CHILD, FROM_CHILD, LOG, EMPTY, PIPE_COUNT };
enum { PIPE_SIZE = 65536, KILLED_CODE = 0x40010004 };

struct Process {
    HANDLE job;
    HANDLE handle;
};

typedef struct {
    HANDLE ours[PIPE_COUNT];
    HANDLE theirs[PIPE_COUNT];
} Pipes;

/* Named, since only such a pipe can be read with a timeout. */
static bool open_pipe(Pipes *pipes, int index)
{
    bool outward = index == TO_CHILD || index == EMPTY;
    g_autofree char *path = g_strdup_printf("\\\\.\\pipe\\fiveline-%016" PRIx64, entropy_seed());
    g_autofree wchar_t *name = widen(path);
    DWORD access = outward ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
    HANDLE ours =
        CreateNamedPipeW(name, access | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_SIZE, PIPE_SIZE, 0, NULL);
    if (!succeeded(ours != INVALID_HANDLE_VALUE))
        return false;
    pipes->ours[index] = ours;
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    access = outward ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    HANDLE theirs = CreateFileW(name, access, 0, &inherited, OPEN_EXISTING, 0, NULL);
    if (!succeeded(theirs != INVALID_HANDLE_VALUE))
        return false;
    pipes->theirs[index] = theirs;
    return true;
}

/* As CommandLineToArgvW reads it: backslashes are doubled only before a quote. */
static void append_quoted(GString *line, const char *argument)
{
    g_string_append_c(line, '"');
    while (*argument) {
        gssize backslashes = (gssize)strspn(argument, "\\");
        char next = argument[backslashes];
        g_string_append_len(line, argument, backslashes);
        if (next == '"' || next == '\0')
            g_string_append_len(line, argument, backslashes);
        if (next == '"')
            g_string_append_c(line, '\\');
        g_string_append_len(line, &next, next != '\0');
        argument += backslashes + (next != '\0');
    }
    g_string_append_c(line, '"');
}

static wchar_t *make_command_line(const char *const *argv)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (; *argv; argv++) {
        append_quoted(line, *argv);
        g_string_append(line, argv[1] ? " " : "");
    }
    return widen(line->str);
}

static bool create_suspended(const ChildOptions *options, const Pipes *pipes,
                             LPPROC_THREAD_ATTRIBUTE_LIST attributes, PROCESS_INFORMATION *started)
{
    const HANDLE *theirs = pipes->theirs;
    bool private = options->link == CHILD_PRIVATE;
    g_autofree char *handles = g_strdup_printf(PRIVATE_TITLE, theirs[TO_CHILD], theirs[FROM_CHILD]);
    g_autofree wchar_t *title = widen(handles);
    STARTUPINFOEXW startup = {{.cb = sizeof startup,
                               .lpTitle = private ? title : NULL,
                               .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                               .hStdInput = theirs[private ? EMPTY : TO_CHILD],
                               .hStdOutput = theirs[private ? LOG : FROM_CHILD],
                               .hStdError = theirs[LOG]},
                              attributes};
    const char *named = options->argv[0];
    /* g_file_test also sees an execution alias, such as the Microsoft Store's python.exe, which can
     * be started but not opened. */
    g_autofree char *file =
        g_strconcat(named, g_file_test(named, G_FILE_TEST_EXISTS) ? "" : ".exe", NULL);
    g_autofree wchar_t *program = widen_full(file);
    g_autofree wchar_t *folder = widen_full(options->folder ? options->folder : ".");
    g_autofree wchar_t *line = make_command_line(options->argv);
    DWORD flags = CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT;
    return succeeded(CreateProcessW(program, line, NULL, NULL, TRUE, flags, NULL, folder,
                                    &startup.StartupInfo, started));
}

/* The child gets its own pipes, and not those that another thread has just made for another. */
static bool create_with_own_pipes(const ChildOptions *options, Pipes *pipes,
                                  PROCESS_INFORMATION *started)
{
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    LPPROC_THREAD_ATTRIBUTE_LIST list = HeapAlloc(GetProcessHeap(), 0, size);
    bool created = succeeded(list && InitializeProcThreadAttributeList(list, 1, 0, &size));
    if (created) {
        created =
            succeeded(UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                                pipes->theirs, sizeof pipes->theirs, NULL, NULL)) &&
            create_suspended(options, pipes, list, started);
        DeleteProcThreadAttributeList(list);
    }
    HeapFree(GetProcessHeap(), 0, list);
    return created;
}

static bool launch(Process *process, const ChildOptions *options, Pipes *pipes)
{
    for (int i = 0; i < PIPE_COUNT; i++)
        if (!open_pipe(pipes, i))
            return false;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    process->job = CreateJobObjectW(NULL, NULL);
    PROCESS_INFORMATION started;
    if (!succeeded(SetInformationJobObject(process->job, JobObjectExtendedLimitInformation, &limits,
                                           sizeof limits)) ||
        !create_with_own_pipes(options, pipes, &started))
        return false;
    process->handle = started.hProcess;
    bool joined = succeeded(AssignProcessToJobObject(process->job, process->handle));
    if (joined)
        ResumeThread(started.hThread);
    else
        TerminateProcess(process->handle, KILLED_CODE);
    CloseHandle(started.hThread);
    return joined;
}

Process *process_start(const ChildOptions *options, Link **channel, Link **log, Problem *problem)
{
    Pipes pipes = {0};
    Process *process = g_new0(Process, 1);
    if (launch(process, options, &pipes)) {
        *channel = link_create(pipes.ours[FROM_CHILD], pipes.ours[TO_CHILD], process->handle);
        *log = link_create(pipes.ours[LOG], NULL, process->handle);
        pipes.ours[FROM_CHILD] = pipes.ours[TO_CHILD] = pipes.ours[LOG] = NULL;
    } else {
        problem_set(problem, _("cannot start %s: %s"), options->argv[0], g_strerror(errno));
        process_free(process);
        process = NULL;
    }
    for (int i = 0; i < PIPE_COUNT; i++) {
        handle_close(&pipes.ours[i]);
        handle_close(&pipes.theirs[i]);
    }
    return process;
}

static const char *crash_cause(DWORD code)
{
    switch (code) {
    case EXCEPTION_ACCESS_VIOLATION:
        return _("segmentation fault");
    case EXCEPTION_STACK_OVERFLOW:
        return _("stack overflow");
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
        return _("arithmetic error");
    case EXCEPTION_ILLEGAL_INSTRUCTION:
        return _("illegal instruction");
    case ABORTED_CODE:
    case STATUS_STACK_BUFFER_OVERRUN:
        return _("aborted");
    default:
        return NULL;
    }
}

static ChildExit end_with_code(DWORD code)
{
    if (code == STATUS_DLL_NOT_FOUND)
        return (ChildExit){.kind = ENDING_LACKED_DLL};
    if (code == KILLED_CODE)
        return (ChildExit){.kind = ENDING_KILLED};
    if (crash_cause(code))
        return child_exit(ENDING_CRASHED, "%s", crash_cause(code));
    if (code >> 28 == 0xC)
        return child_exit(ENDING_CRASHED, _("exception 0x%08lX"), code);
    return child_exit(ENDING_EXITED, "%d", (int)code);
}

bool process_wait(Process *process, Deadline deadline, ChildExit *ending)
{
    DWORD code;
    if (WaitForSingleObject(process->handle, (DWORD)deadline_left_ms(deadline)) != WAIT_OBJECT_0 ||
        !GetExitCodeProcess(process->handle, &code))
        return false;
    process_kill(process);
    *ending = end_with_code(code);
    return true;
}

void process_kill(Process *process)
{
    TerminateJobObject(process->job, KILLED_CODE);
}

void process_free(Process *process)
{
    handle_close(&process->job);
    /* Its files stay locked until it has gone. */
    if (process->handle)
        WaitForSingleObject(process->handle, INFINITE);
    handle_close(&process->handle);
    g_free(process);
}
