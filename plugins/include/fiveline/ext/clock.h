/* Host extension: both clocks and the increment, for an AI that plans its time. One that keeps to
 * turn_time_ms needs none of this, since the host has already fitted that to the clock.
 *
 *     const FivelineClocks *clocks = fiveline_host_extension(host, FIVELINE_EXT_CLOCK);
 */
#ifndef FIVELINE_EXT_CLOCK_H
#define FIVELINE_EXT_CLOCK_H

#include <fiveline/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FIVELINE_EXT_CLOCK "fiveline.clock/1"

/* As the request was made. All three are 0 in a game with no clock. */
typedef struct FivelineClock {
    uint32_t struct_size;
    uint32_t own_ms;       /* the request's match_time_ms */
    uint32_t opponent_ms;  /* 0 if the host does not know it */
    uint32_t increment_ms; /* what each move adds */
} FivelineClock;

typedef struct FivelineClocks {
    uint32_t struct_size;
    uint32_t reserved; /* 0 */
    /* For a request that the host has made. The answer lives as long as the request. Any thread. */
    const FivelineClock *(*read)(const FivelineRequest *request);
} FivelineClocks;

#ifdef __cplusplus
}
#endif

#endif
