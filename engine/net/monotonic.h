/* Timeouts here are in milliseconds. */
#ifndef ENGINE_NET_MONOTONIC_H
#define ENGINE_NET_MONOTONIC_H

#include <glib.h>
#include <stdint.h>

static inline int64_t monotonic_ms(void)
{
    return g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}

#endif
