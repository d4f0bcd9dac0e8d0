/* Randomness from the system. */
#ifndef ENGINE_OS_ENTROPY_H
#define ENGINE_OS_ENTROPY_H

#include "engine/base/problem.h"

#include <glib.h>
#include <stdint.h>

/* Fit for secrets. */
bool entropy_fill(void *bytes, size_t size, Problem *problem);

/* For seeds and ids. GLib seeds its generator from the system. */
static inline uint64_t entropy_seed(void)
{
    return (uint64_t)g_random_int() << 32 | g_random_int();
}

#endif
