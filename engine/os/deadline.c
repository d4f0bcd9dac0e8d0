#include "engine/os/deadline.h"

#include <glib.h>
#include <limits.h>

Deadline deadline_after(int64_t timeout_ms)
{
    if (timeout_ms < 0 || timeout_ms >= INT_MAX)
        return (Deadline){INT64_MAX};
    return (Deadline){g_get_monotonic_time() + timeout_ms * 1000};
}

int deadline_left_ms(Deadline deadline)
{
    if (deadline.at_us == INT64_MAX)
        return -1;
    int64_t left_us = deadline.at_us - g_get_monotonic_time();
    return left_us > 0 ? (int)((left_us + 999) / 1000) : 0;
}
