/* Proves forced wins by fours and threes, under the board's rule. Any thread may call it. */
#ifndef ENGINE_TACTICS_SOLVE_H
#define ENGINE_TACTICS_SOLVE_H

#include "engine/rules/board.h"

enum { SOLVE_LINE_MAX = 127 };

/* Zero means no limit. With none at all, a rich position can take hours. */
typedef struct {
    int time_ms;
    uint64_t nodes;  /* a limit that gives the same answer on every machine */
    bool fours_only; /* leave out attacks by threes */
    /* Optional. Asked about every millisecond, on the calling thread. */
    bool (*should_stop)(void *context);
    void *context;
} SolveLimits;

typedef struct {
    /* Both sides' stones, from the winner's next to its five, or to the foul that it forces. The
     * loser resists longest against this plan; a shorter win may exist. */
    Point line[SOLVE_LINE_MAX];
    int length; /* 0 unless a win was proved */
    uint64_t nodes;
} Solution;

/* True only if `to_move` wins against every defence, counter-fours included. False means unknown.
 * Nobody may have five in a row yet. A quiet position takes about 2 ms. */
bool solve(const Board *board, Stone to_move, const SolveLimits *limits, Solution *solution);

#endif
