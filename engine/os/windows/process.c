/* Each child runs in a job of its own, which Windows kills when our handle to it closes. */
#include "engine/base/entropy.h"
#include "engine/os/windows/link.h"
#include "engine/os/windows/wide.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { TO_CHILD, FROM_CHILD, LOG, EMPTY, PIPE_COUNT };
enum { PIPE_SIZE = 65536, COMMAND_LINE_MAX = 32767, KILLED_CODE = 0x40010004 };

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
    WidePath name = widen(path_format("\\\\.\\pipe\\fiveline-%016" PRIx64, entropy_seed()).text);
    DWORD access = outward ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
    HANDLE ours =
        CreateNamedPipeW(name.text, access | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_SIZE, PIPE_SIZE, 0, NULL);
    if (!succeeded(ours != INVALID_HANDLE_VALUE))
        return false;
    pipes->ours[index] = ours;
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    access = outward ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    HANDLE theirs = CreateFileW(name.text, access, 0, &inherited, OPEN_EXISTING, 0, NULL);
    if (!succeeded(theirs != INVALID_HANDLE_VALUE))
        return false;
    pipes->theirs[index] = theirs;
    return true;
}

/* As CommandLineToArgvW reads it: backslashes are doubled only before a quote. */
static void append_quoted(Buffer *line, const char *argument)
{
    buffer_append_char(line, '"');
    while (*argument) {
        size_t backslashes = strspn(argument, "\\");
        char next = argument[backslashes];
        buffer_append(line, argument, backslashes);
        if (next == '"' || next == '\0')
            buffer_append(line, argument, backslashes);
        if (next == '"')
            buffer_append_char(line, '\\');
        buffer_append(line, &next, next != '\0');
        argument += backslashes + (next != '\0');
    }
    buffer_append_char(line, '"');
}

static bool make_command_line(const char *const *argv, wchar_t *wide)
{
    Buffer line = {0};
    for (; *argv; argv++) {
        append_quoted(&line, *argv);
        buffer_append_text(&line, argv[1] ? " " : "");
    }
    bool made = !line.failed &&
                MultiByteToWideChar(CP_UTF8, 0, buffer_text(&line), -1, wide, COMMAND_LINE_MAX);
    buffer_free(&line);
    errno = E2BIG;
    return made;
}

static bool create_suspended(const ChildOptions *options, const Pipes *pipes,
                             LPPROC_THREAD_ATTRIBUTE_LIST attributes, PROCESS_INFORMATION *started)
{
    const HANDLE *theirs = pipes->theirs;
    bool private = options->link == CHILD_PRIVATE;
    WidePath title = widen(path_format(PRIVATE_TITLE, theirs[TO_CHILD], theirs[FROM_CHILD]).text);
    STARTUPINFOEXW startup = {{.cb = sizeof startup,
                               .lpTitle = private ? title.text : NULL,
                               .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                               .hStdInput = theirs[private ? EMPTY : TO_CHILD],
                               .hStdOutput = theirs[private ? LOG : FROM_CHILD],
                               .hStdError = theirs[LOG]},
                              attributes};
    const char *named = options->argv[0];
    WidePath program =
        widen_full(path_format("%s%s", named, file_exists(named) ? "" : ".exe").text);
    WidePath folder = widen_full(options->folder ? options->folder : ".");
    wchar_t line[COMMAND_LINE_MAX];
    DWORD flags = CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT;
    return make_command_line(options->argv, line) &&
           succeeded(CreateProcessW(program.text, line, NULL, NULL, TRUE, flags, NULL, folder.text,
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
    Process *process = calloc(1, sizeof *process);
    if (process && launch(process, options, &pipes)) {
        *channel = link_create(pipes.ours[FROM_CHILD], pipes.ours[TO_CHILD], process->handle);
        *log = link_create(pipes.ours[LOG], NULL, process->handle);
        pipes.ours[FROM_CHILD] = pipes.ours[TO_CHILD] = pipes.ours[LOG] = NULL;
    } else {
        problem_set(problem, "cannot start %s: %s", options->argv[0], strerror(errno));
        if (process)
            process_free(process);
        process = NULL;
    }
    for (int i = 0; i < PIPE_COUNT; i++) {
        handle_close(&pipes.ours[i]);
        handle_close(&pipes.theirs[i]);
    }
    return process;
}

static const char *crash_text(DWORD code)
{
    switch (code) {
    case EXCEPTION_ACCESS_VIOLATION:
        return "crashed (segmentation fault)";
    case EXCEPTION_STACK_OVERFLOW:
        return "crashed (stack overflow)";
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
        return "crashed (arithmetic error)";
    case EXCEPTION_ILLEGAL_INSTRUCTION:
        return "crashed (illegal instruction)";
    case ABORTED_CODE:
    case STATUS_STACK_BUFFER_OVERRUN:
        return "crashed (aborted)";
    case STATUS_DLL_NOT_FOUND:
        return "could not start (a DLL is missing)";
    case KILLED_CODE:
        return "was killed";
    default:
        return NULL;
    }
}

bool process_wait(Process *process, Deadline deadline, ChildExit *ending)
{
    DWORD code;
    if (WaitForSingleObject(process->handle, (DWORD)deadline_left_ms(deadline)) != WAIT_OBJECT_0 ||
        !GetExitCodeProcess(process->handle, &code))
        return false;
    process_kill(process);
    ending->crashed = crash_text(code) || code >> 28 == 0xC;
    ending->status = ending->crashed ? -1 : (int)code;
    if (crash_text(code))
        snprintf(ending->text, sizeof ending->text, "%s", crash_text(code));
    else if (ending->crashed)
        snprintf(ending->text, sizeof ending->text, "crashed (exception 0x%08lX)", code);
    else
        snprintf(ending->text, sizeof ending->text, "exited with status %d", ending->status);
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
    free(process);
}
