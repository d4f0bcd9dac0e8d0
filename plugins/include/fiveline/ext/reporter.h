/* Host extension: tell the host what the search for a move has found. Watch shows it, and the arena
 * can keep it with the game.
 *
 *     const FivelineReporter *reporter = fiveline_host_extension(host, FIVELINE_EXT_REPORTER);
 */
#ifndef FIVELINE_EXT_REPORTER_H
#define FIVELINE_EXT_REPORTER_H

#include <fiveline/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FIVELINE_EXT_REPORTER "fiveline.reporter/1"

typedef struct FivelineReporter {
    uint32_t struct_size;
    uint32_t reserved; /* 0 */
    /* Call it during move, from the thread that move was called on, with move's request. The last
     * report counts, and its line should start with the move. In any other call it does nothing. */
    void (*report)(const FivelineRequest *request, const FivelineReport *report);
} FivelineReporter;

#ifdef __cplusplus
}
#endif

#endif
