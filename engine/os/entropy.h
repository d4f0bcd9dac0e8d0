/* Randomness from the system. */
#ifndef ENGINE_OS_ENTROPY_H
#define ENGINE_OS_ENTROPY_H

#include "engine/base/problem.h"

#include <stddef.h>
#include <stdint.h>

/* Fit for secrets. */
bool entropy_fill(void *bytes, size_t size, Problem *problem);
/* For seeds and ids. Never fails: it falls back on the clock. */
uint64_t entropy_seed(void);

#endif
