/* AI extension: live analysis, with several lines and no end to the time. Study and
 * `fiveline-cli evaluate` use it. An AI that has only FIVELINE_EXT_ANALYSIS gives them one line. */
#ifndef FIVELINE_EXT_LINES_H
#define FIVELINE_EXT_LINES_H

#include <fiveline/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FIVELINE_EXT_LINES "fiveline.lines/1"

/* As the request's turn_time_ms: search until should_stop says so. */
#define FIVELINE_UNTIL_STOPPED UINT32_MAX

/* The best lines so far, best first, each with a first move of its own. They replace all that were
 * reported before, and need only live for the call. The first one's `nodes` counts the whole
 * search. */
typedef void (*FivelineLinesFn)(void *context, const FivelineReport *const *lines, uint32_t count);

typedef struct FivelineLines {
    uint32_t struct_size;
    uint32_t reserved; /* 0 */
    /* Searches at full strength for up to `wanted` lines, which is at least 1. Calls report from
     * the calling thread: once within some 50 ms, and again as the search deepens. Returns
     * FIVELINE_OK when the time is up, when it is stopped, or when there is no more to learn. */
    int32_t (*analyze)(void *instance, const FivelineRequest *request, uint32_t wanted,
                       FivelineLinesFn report, void *context);
} FivelineLines;

#ifdef __cplusplus
}
#endif

#endif
