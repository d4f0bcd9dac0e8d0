/* Between our UTF-8 and errno, and the UTF-16 and error codes of Windows. */
#ifndef ENGINE_OS_WINDOWS_WIDE_H
#define ENGINE_OS_WINDOWS_WIDE_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <windows.h>

/* The most that a path or a command line can hold. */
enum { WIDE_MAX = 32768 };

/* These three are to be freed. Text that is not Unicode becomes "", which names no file. */
wchar_t *widen(const char *text);
char *narrow(const wchar_t *text);
/* Absolute, with backslashes. The file need not exist. */
wchar_t *widen_full(const char *path);

/* In units of 100 ns. */
static inline uint64_t ticks_of(FILETIME time)
{
    return (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
}

/* Passes `result` on, and sets errno from the last error if it is false. */
bool succeeded(bool result);

#endif
