#include "plugins/ai/master/search/correction.h"

enum {
    CORRECTION_ONE = 16,
    CORRECTION_MAX = 150 * CORRECTION_ONE,
    ERROR_MAX = 200,
    DEPTH_HEEDED = 8 * PLY,
};

/* After the last move, after the one before it, and after both. */
static inline void find_corrections(Searcher *searcher, int16_t *found[CORRECTION_KINDS])
{
    int16_t(*tables)[GRID_CELLS] = searcher->experience.corrections[searcher->position.side];
    uint32_t last = searcher_last_move(searcher), own = searcher_own_last_move(searcher);
    found[0] = &tables[0][last];
    found[1] = &tables[1][own];
    found[2] = &tables[2][(last * GRID_CELLS + own) * 0x9e3779b1U / (UINT32_MAX / GRID_CELLS + 1)];
}

int correction_apply(Searcher *searcher, int guess)
{
    const Tuning *tuning = &searcher->tuning;
    int16_t *found[CORRECTION_KINDS];
    find_corrections(searcher, found);
    int change = *found[0] * tuning->correct_last + *found[1] * tuning->correct_own +
                 *found[2] * tuning->correct_both;
    return within(guess + change / (16 * CORRECTION_ONE), SCORE_MAX);
}

void correction_learn(Searcher *searcher, int error, int depth)
{
    int16_t *found[CORRECTION_KINDS];
    find_corrections(searcher, found);
    int step = within(error, ERROR_MAX) * smaller(depth + PLY, DEPTH_HEEDED) *
               searcher->tuning.correct_rate / (64 * PLY);
    for (int kind = 0; kind < CORRECTION_KINDS; kind++)
        nudge(found[kind], within(step, CORRECTION_MAX), CORRECTION_MAX);
}
