/* The three ways to run an AI. They pass its answers on unchecked: player.c is the judge. */
#ifndef ENGINE_HOST_RUN_BACKEND_H
#define ENGINE_HOST_RUN_BACKEND_H

#include "engine/host/catalog/entry.h"
#include "engine/host/run/evaluation.h"
#include "engine/host/run/question.h"

/* It holds no pointers, so that it can cross to the child as it is. */
typedef struct {
    AiEntry ai;
    uint64_t max_memory;
    Terms terms; /* of the first game; the size is 0 if they are not known yet */
} AiLaunch;

/* With no `lines` in the question, it is the released extension's analysis. */
typedef bool (*AnalyzeFn)(void *self, const Question *question, const atomic_bool *stop,
                          CandidatesFn report, void *context, Fault *fault);

typedef struct {
    Point move;
    int setup_ms;          /* spent on getting a Gomocup program ready to be asked */
    Evaluation evaluation; /* what it said of the move; the line is empty if it said nothing */
} Answer;

/* After a fault, only close is called. `launch` lives until then. */
typedef struct {
    void *(*start)(const AiLaunch *launch, const atomic_bool *stop, Fault *fault);
    bool (*move)(void *self, const Question *question, const atomic_bool *stop, Answer *answer,
                 Fault *fault);
    /* A step of the opening. It may set `by_host` instead. */
    bool (*choose)(void *self, const Question *question, const atomic_bool *stop,
                   Decision *decision, Fault *fault);
    AnalyzeFn analyze;
    void (*close)(void *self);
} Backend;

extern const Backend BACKEND_LOCAL;   /* a library in this process */
extern const Backend BACKEND_CHILD;   /* a library in fiveline-plugin-host */
extern const Backend BACKEND_GOMOCUP; /* a program */

#endif
