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

enum { CANDIDATES_MAX = 5 };

/* The best moves of a position, each with its line. */
typedef struct {
    int count;
    Evaluation lines[CANDIDATES_MAX]; /* best first */
    uint64_t nodes;                   /* of the whole search so far; 0 if the AI does not say */
    int64_t elapsed_ms;
} Candidates;

typedef void (*CandidatesFn)(void *context, const Candidates *candidates);

/* The chance that the side to move wins, from 0 to 1. */
double evaluation_chance(const Evaluation *evaluation);

/* Ends each line where it stops being legal, and brings its numbers into range. Drops a line whose
 * first move is illegal, or is an earlier line's. False if none is left. */
bool candidates_check(Candidates *candidates, const Game *game);

#endif
