/* Judging another try at a key moment. */
#ifndef ENGINE_REVIEW_ATTEMPT_H
#define ENGINE_REVIEW_ATTEMPT_H

#include "engine/review/review.h"

typedef enum {
    ATTEMPT_UNJUDGED,
    ATTEMPT_REPEATS,     /* the move of the game */
    ATTEMPT_LOSES,       /* proved */
    ATTEMPT_TOO_LATE,    /* the same, though it is what the coach advised */
    ATTEMPT_WINS,        /* proved */
    ATTEMPT_MISSES,      /* there was a win, and none was found after it */
    ATTEMPT_DELAYS,      /* a four, after whose block the threat still stands */
    ATTEMPT_HOLDS,       /* no forced loss was found */
    ATTEMPT_LITTLE_HOPE, /* nor here, but the AI expects one */
    ATTEMPT_BETTER,      /* these two in the AI's opinion */
    ATTEMPT_NO_BETTER,
} AttemptVerdict;

typedef struct {
    AttemptVerdict verdict;
    Point move;
    Reason reason; /* if it loses */
    int percent;   /* the mover's chance, if the verdict is the AI's */
    char analyst[ENTRY_NAME_SIZE];
} Attempt;

/* Judges the last move of a game that is still in play. It blocks for up to three seconds. If the
 * AI is needed and fails, or `stop` is set, the move stays unjudged. */
Attempt attempt_judge(const AiEntry *ai, const Game *game, const Moment *moment,
                      const atomic_bool *stop);
/* Whether the player had better take the move back. */
bool attempt_has_failed(const Attempt *attempt);

#endif
