/* What this process has used, for benchmarks and tests of memory limits. */
#ifndef TESTS_USAGE_H
#define TESTS_USAGE_H

#include <stdint.h>

#ifdef _WIN32
#include <windows.h>

#include <psapi.h>
#else
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#endif

/* Processor time, of all threads. */
static inline int64_t program_cpu_us(void)
{
#ifdef _WIN32
    FILETIME created, exited, kernel = {0}, user = {0};
    GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user);
    int64_t high = (int64_t)kernel.dwHighDateTime + user.dwHighDateTime;
    return ((high << 32) + kernel.dwLowDateTime + user.dwLowDateTime) / 10;
#else
    return (int64_t)clock() * 1000000 / CLOCKS_PER_SEC;
#endif
}

/* The most that has been resident, in bytes. */
static inline uint64_t program_peak_memory(void)
{
#ifdef _WIN32
    PROCESS_MEMORY_COUNTERS counters = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
#else
    /* Not getrusage, whose figure starts at that of the program that started this one. */
    static const char FIELD[] = "VmHWM:";
    FILE *status = fopen("/proc/self/status", "r");
    char line[256];
    uint64_t kib = 0;
    while (status && fgets(line, sizeof line, status)) {
        if (strncmp(line, FIELD, strlen(FIELD)) == 0)
            kib = strtoull(line + strlen(FIELD), NULL, 10);
    }
    if (status)
        fclose(status);
    return kib * 1024;
#endif
}

#endif
