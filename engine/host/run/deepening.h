/* Live analysis from an AI that can only search for a set time. */
#ifndef ENGINE_HOST_RUN_DEEPENING_H
#define ENGINE_HOST_RUN_DEEPENING_H

#include "engine/host/run/backend.h"

/* Calls `search` once if the question has a time. Otherwise it does so with ever longer times, and
 * holds back what is shallower than an earlier search was. */
bool deepening_analyze(AnalyzeFn search, void *self, const Question *question,
                       const atomic_bool *stop, CandidatesFn report, void *context, Fault *fault);

#endif
