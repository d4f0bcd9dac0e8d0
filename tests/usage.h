/* What this process has used, for benchmarks and tests of memory limits. */
#ifndef TESTS_USAGE_H
#define TESTS_USAGE_H

#include <stdint.h>

#ifdef _WIN32
#include <windows.h>

#include <psapi.h>
#else
#include <sys/resource.h>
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
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    return (uint64_t)usage.ru_maxrss * 1024;
#endif
}

#endif
