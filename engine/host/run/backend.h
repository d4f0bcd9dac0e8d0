/* The three ways to run an AI. They pass its answers on unchecked: player.c is the judge. */
#ifndef ENGINE_HOST_RUN_BACKEND_H
#define ENGINE_HOST_RUN_BACKEND_H

#include "engine/host/run/fault.h"

/* Launch and Question hold no pointers, so they can cross to the child as they are. */
typedef struct {
    AiEntry ai;
    uint64_t max_memory;
    Terms terms; /* of the first game; the size is 0 if they are not known yet */
} Launch;

typedef struct {
    Game game; /* not over */
    uint32_t turn_time_ms;
    uint32_t match_time_ms; /* 0 if there is no clock */
    uint64_t seed;
} Question;

/* After a fault, only close is called. `launch` lives until then. start is given a fault that
 * already says FAULT_LOAD and that memory ran out. */
typedef struct {
    void *(*start)(const Launch *launch, const atomic_bool *stop, Fault *fault);
    bool (*move)(void *self, const Question *question, const atomic_bool *stop, Point *move,
                 Fault *fault);
    /* A step of the opening. It may set `by_host` instead. */
    bool (*choose)(void *self, const Question *question, const atomic_bool *stop,
                   Decision *decision, Fault *fault);
    bool (*analyze)(void *self, const Question *question, const atomic_bool *stop,
                    EvaluationFn report, void *context, Fault *fault);
    void (*close)(void *self);
} Backend;

extern const Backend BACKEND_LOCAL;   /* a library in this process */
extern const Backend BACKEND_CHILD;   /* a library in fiveline-plugin-host */
extern const Backend BACKEND_GOMOCUP; /* a program; it has no analyze */

#endif
