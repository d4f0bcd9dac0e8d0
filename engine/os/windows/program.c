#include "engine/os/program.h"

#include "engine/os/deadline.h"
#include "engine/os/system.h"
#include "engine/os/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

enum { TIME_TO_FINISH_MS = 5000 };

static HANDLE stop_event;
static UINT first_code_page;

static bool is_connected(FILE *stream)
{
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) > 0;
}

static void borrow_console(void)
{
    bool has_output = is_connected(stdout);
    bool has_errors = is_connected(stderr);
    if ((has_output && has_errors) || !AttachConsole(ATTACH_PARENT_PROCESS))
        return;
    if (!has_output && freopen("CONOUT$", "wb", stdout))
        setvbuf(stdout, NULL, _IONBF, 0);
    if (!has_errors && freopen("CONOUT$", "wb", stderr))
        setvbuf(stderr, NULL, _IONBF, 0);
}

static void restore_code_page(void)
{
    fflush(NULL);
    SetConsoleOutputCP(first_code_page);
}

void program_start(int *argc, char ***argv)
{
    *argv = g_win32_get_command_line();
    *argc = (int)g_strv_length(*argv);
    borrow_console();
    first_code_page = GetConsoleOutputCP();
    /* With its output in files, Wine gives a program a console that refuses every call. GLib takes
     * that for a fatal error at the first g_strerror, whereas it copes with no console. */
    if (!first_code_page)
        FreeConsole();
    else if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_code_page);
    FILE *streams[] = {stdin, stdout, stderr};
    for (int i = 0; i < 3; i++)
        if (is_connected(streams[i]))
            _setmode(_fileno(streams[i]), _O_BINARY);
    /* Takes the working folder out of the search for DLLs. */
    SetDllDirectoryW(L"");
}

/* Not the thread's locale, which gettext would take: that is the format of dates and numbers. */
char *system_display_locale(void)
{
    wchar_t name[LOCALE_NAME_MAX_LENGTH];
    LCID locale = MAKELCID(GetUserDefaultUILanguage(), SORT_DEFAULT);
    return LCIDToLocaleName(locale, name, LOCALE_NAME_MAX_LENGTH, 0) ? narrow(name) : NULL;
}

bool program_is_terminal(FILE *stream)
{
    DWORD mode;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library returns handles as integers */
    return is_connected(stream) && GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

/* Here GLib does heed the limit. */
int program_cpu_count(void)
{
    return (int)g_get_num_processors();
}

/* Windows has no SIGPIPE. */
void program_ignore_broken_pipes(void)
{
}

static BOOL WINAPI request_stop(DWORD event)
{
    if (program_stop_requested())
        return FALSE;
    SetEvent(stop_event);
    /* When the console is closed, the process ends as soon as this returns. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(TIME_TO_FINISH_MS);
    return TRUE;
}

void program_catch_stop(void)
{
    if (stop_event)
        return;
    stop_event = CreateEventW(NULL, TRUE, FALSE, NULL);
    SetConsoleCtrlHandler(request_stop, TRUE);
}

bool program_stop_requested(void)
{
    return program_wait_for_stop(0);
}

bool program_wait_for_stop(int64_t timeout_ms)
{
    if (!stop_event && timeout_ms == 0)
        return false;
    /* Our own process stands for an event that never comes. */
    HANDLE awaited = stop_event ? stop_event : GetCurrentProcess();
    DWORD wait = (DWORD)deadline_left_ms(deadline_after(timeout_ms));
    return WaitForSingleObject(awaited, wait) == WAIT_OBJECT_0;
}
