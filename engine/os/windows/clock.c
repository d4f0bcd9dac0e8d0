#include "engine/os/windows/clock.h"

#include "engine/base/clock.h"
#include "engine/os/program.h"
#include "engine/os/system.h"

static const int64_t TICKS_FROM_1601_TO_1970 = 116444736000000000;

static int64_t ticks(FILETIME time)
{
    return (int64_t)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime);
}

int64_t ticks_since_1970(FILETIME time)
{
    return ticks(time) - TICKS_FROM_1601_TO_1970;
}

int64_t clock_now_us(void)
{
    LARGE_INTEGER now;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return now.QuadPart / rate.QuadPart * 1000000 +
           now.QuadPart % rate.QuadPart * 1000000 / rate.QuadPart;
}

int64_t clock_wall_ms(void)
{
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    return ticks_since_1970(now) / 10000;
}

int64_t program_cpu_us(void)
{
    FILETIME created, exited, kernel, user;
    if (!GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user))
        return 0;
    return (ticks(kernel) + ticks(user)) / 10;
}

void clock_sleep_ms(int64_t ms)
{
    /* Sleep may end up to a timer tick early. */
    Deadline deadline = deadline_after(ms > 0 ? ms : 0);
    for (int left; (left = deadline_left_ms(deadline)) != 0;)
        Sleep((DWORD)left);
}

bool system_calendar(int64_t seconds, bool local, struct tm *calendar)
{
    return (local ? _localtime64_s(calendar, &seconds) : _gmtime64_s(calendar, &seconds)) == 0;
}
