/* How an AI or a theme failed. */
#ifndef ENGINE_HOST_RUN_FAULT_H
#define ENGINE_HOST_RUN_FAULT_H

#include "engine/base/problem.h"

#include <stdatomic.h>

typedef enum {
    FAULT_NONE,
    FAULT_STOPPED, /* the caller's stop flag, before there was an answer: nobody's fault */
    FAULT_LOAD,    /* could not be loaded or started */
    FAULT_REFUSED, /* said that it cannot, lacks the size or analysis, or the game is over */
    FAULT_CRASH,
    FAULT_TIMEOUT,
    FAULT_FLOOD,
    FAULT_ILLEGAL, /* an illegal move, or an answer that makes no sense */
} FaultKind;

typedef struct {
    FaultKind kind;
    Problem problem; /* names the AI and the cause: "Tiny crashed (segmentation fault)" */
    bool stray_line; /* a Gomocup program printed what is no part of the protocol, and no answer */
} Fault;

/* For `return FAULT(fault, FAULT_CRASH, ...)`, as FAIL. `fault` is not NULL. */
#define FAULT(fault, fault_kind, ...)                                                              \
    ((fault)->kind = (fault_kind), FAIL(&(fault)->problem, __VA_ARGS__))

static inline const char *fault_kind_name(FaultKind kind)
{
    static const char *const NAMES[] = {"none",  "stopped", "load",  "refused",
                                        "crash", "timeout", "flood", "illegal"};
    return NAMES[kind];
}

static inline bool stop_is_set(const atomic_bool *stop)
{
    return stop && atomic_load(stop);
}

#endif
