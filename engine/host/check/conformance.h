/* The AI half of `fiveline-cli check`: tries an AI, and says what to fix. */
#ifndef ENGINE_HOST_CHECK_CONFORMANCE_H
#define ENGINE_HOST_CHECK_CONFORMANCE_H

#include "engine/host/catalog/entry.h"

/* One line of the report. */
typedef void (*ConformanceFn)(void *context, bool passed, const char *text);

void conformance_check(const AiEntry *ai, ConformanceFn report, void *context);

#endif
