#include "engine/base/clock.h"

#include "engine/os/program.h"
#include "engine/os/system.h"

/* The end of the year 2999. Windows knows nothing later, and nothing before 1970. */
static const int64_t LAST_SECOND = 32503679999;

int64_t clock_now_ms(void)
{
    return clock_now_us() / 1000;
}

int64_t clock_cpu_us(void)
{
    return program_cpu_us();
}

static Date date_at(int64_t seconds, bool local)
{
    struct tm at;
    if (seconds < 0 || seconds > LAST_SECOND || !system_calendar(seconds, local, &at))
        return (Date){0};
    return (Date){at.tm_year + 1900, at.tm_mon + 1, at.tm_mday, at.tm_hour, at.tm_min, at.tm_sec};
}

Date clock_local_date(int64_t seconds)
{
    return date_at(seconds, true);
}

Date clock_utc_date(int64_t seconds)
{
    return date_at(seconds, false);
}
