/* Proves forced wins by fours, threes and, if asked, quiet moves, under the board's rule. Any
 * thread. */
#ifndef ENGINE_TACTICS_SOLVE_H
#define ENGINE_TACTICS_SOLVE_H

#include "engine/rules/board.h"
#include "engine/tactics/solve_limits.h"

typedef struct {
    /* Both sides' stones, from the winner's next to its five, or to the foul that it forces. The
     * loser resists longest against this plan; a shorter win may exist. */
    Point line[SOLVE_LINE_MAX];
    int length; /* 0 unless a win was proved */
    uint64_t nodes;
} Solution;

/* True only if `to_move` wins against every defence, counter-fours included. False means unknown.
 * Nobody may have five in a row yet. A position with no threats takes about 2 ms. */
bool solve(const Board *board, Stone to_move, const SolveLimits *limits, Solution *solution);

#endif
