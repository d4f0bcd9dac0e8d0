/* How the bundled AIs take the steps of an opening. Each brings its own judgement of a position. */
#ifndef PLUGINS_AI_COMMON_OPENING_H
#define PLUGINS_AI_COMMON_OPENING_H

#include "engine/rules/board.h"

#include <fiveline/ext/opening.h>

typedef struct {
    /* For Black, on the scale of FivelineReport.score, in one of `parts` parts of the time. */
    int (*appraise)(void *instance, const FivelineRequest *request, const Board *board,
                    Stone to_move, int parts);
    int32_t (*move)(void *instance, const FivelineRequest *request, FivelinePoint *move);
    void *instance;
    bool is_keen; /* it can tell what a stone is worth even far from the others */
} OpeningJudge;

/* An index into step->choices. */
uint32_t opening_choose(const OpeningJudge *judge, const FivelineRequest *request,
                        const FivelineStep *step);

#endif
