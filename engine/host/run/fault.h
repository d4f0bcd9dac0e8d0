/* Small helpers for all that can fail or be stopped. */
#ifndef ENGINE_HOST_RUN_FAULT_H
#define ENGINE_HOST_RUN_FAULT_H

#include "engine/host/run/player.h"

/* For `return FAULT(fault, FAULT_CRASH, ...)`, as FAIL. `fault` is not NULL. */
#define FAULT(fault, fault_kind, ...)                                                              \
    ((fault)->kind = (fault_kind), FAIL(&(fault)->problem, __VA_ARGS__))

static inline bool stop_is_set(const atomic_bool *stop)
{
    return stop && atomic_load(stop);
}

#endif
