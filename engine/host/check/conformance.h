/* The AI half of `fiveline-cli check`: tries an AI, and says what to fix. */
#ifndef ENGINE_HOST_CHECK_CONFORMANCE_H
#define ENGINE_HOST_CHECK_CONFORMANCE_H

#include "engine/host/catalog/entry.h"

typedef enum { FINDING_PASSED, FINDING_WARNING, FINDING_FAILED, FINDING_HINT } FindingKind;

/* One line of the report. A hint follows the failure that it is for. */
typedef void (*ConformanceFn)(void *context, FindingKind kind, const char *text);

void conformance_check(const AiEntry *ai, ConformanceFn report, void *context);

#endif
