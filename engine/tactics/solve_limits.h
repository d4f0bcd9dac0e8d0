/* How far a proof may go. */
#ifndef ENGINE_TACTICS_SOLVE_LIMITS_H
#define ENGINE_TACTICS_SOLVE_LIMITS_H

#include <stdbool.h>
#include <stdint.h>

enum { SOLVE_LINE_MAX = 127 };

/* Zero means no limit. With none at all, a rich position can take hours. */
typedef struct {
    uint64_t nodes;  /* a limit that gives the same answer on every machine */
    bool fours_only; /* leave out attacks by threes */
    /* If no win by threats is soon found, look for any: with quiet moves, and however long. */
    bool quiet_moves;
    /* Optional, and the way to set a deadline. Asked about every millisecond, on the calling
     * thread. */
    bool (*should_stop)(void *context);
    void *context;
} SolveLimits;

#endif
