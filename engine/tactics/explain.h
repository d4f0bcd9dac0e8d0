/* What a study board asks of the solver beyond one line. Any thread. In both, the limit on nodes
 * holds for each position that is tried, and should_stop for the whole. */
#ifndef ENGINE_TACTICS_EXPLAIN_H
#define ENGINE_TACTICS_EXPLAIN_H

#include "engine/tactics/solve.h"

enum { PROOF_LINES_MAX = 16 };

typedef struct {
    int count; /* 0 unless a win was proved */
    /* All from the position, the main line first. Each other one leaves it at a defence. */
    Solution lines[PROOF_LINES_MAX];
    int left_out; /* further defences, which lose too */
} ProofLines;

typedef enum {
    DEFENCE_NONE,   /* taken, or a foul */
    DEFENCE_LOSES,  /* by force: that is proved */
    DEFENCE_DELAYS, /* a four, after whose block the threat still stands */
    DEFENCE_HOLDS,  /* no forced loss was found */
} Defence;

typedef struct {
    bool threatened; /* whether the opponent would win by force after a pass; if not, all is NONE */
    Defence points[BOARD_MAX_POINTS]; /* as Board.cells */
} DefenceMap;

/* As solve, with the other defences along its line, the earliest first. */
bool explain_win(const Board *board, Stone to_move, const SolveLimits *limits, ProofLines *proof);
/* False if it was stopped. */
bool explain_defences(const Board *board, Stone to_move, const SolveLimits *limits,
                      DefenceMap *map);

#endif
