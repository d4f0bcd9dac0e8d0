/* An AI's opinion of a position. */
#ifndef ENGINE_HOST_RUN_EVALUATION_H
#define ENGINE_HOST_RUN_EVALUATION_H

#include "engine/rules/game.h"

/* As FivelineReport, checked: the line is legal from the position. A longer line gives its start.
 */
enum { EVALUATION_LINE_MAX = 64 };
typedef struct {
    int score;
    int win_in;
    int depth;
    uint64_t nodes;
    int line_length; /* at least 1 */
    Point line[EVALUATION_LINE_MAX];
} Evaluation;

/* Called on the thread that called player_analyze, as the search deepens. */
typedef void (*EvaluationFn)(void *context, const Evaluation *evaluation);

/* Ends the line where it stops being legal, and brings the numbers into range. False if not even
 * its first move is legal. */
bool evaluation_check(Evaluation *evaluation, const Game *game);

#endif
