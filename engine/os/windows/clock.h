#ifndef ENGINE_OS_WINDOWS_CLOCK_H
#define ENGINE_OS_WINDOWS_CLOCK_H

#include <stdint.h>
#include <windows.h>

/* A tick is 100 ns. */
int64_t ticks_since_1970(FILETIME time);

#endif
