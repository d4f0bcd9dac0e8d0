/* What the coach says to the player who made a move. Results that are not const are to be freed. */
#ifndef ENGINE_REVIEW_COACH_WORDS_H
#define ENGINE_REVIEW_COACH_WORDS_H

#include "engine/review/attempt.h"

/* "You left a four open". */
const char *moment_title(const Moment *moment);
/* The reason, and what to play instead. */
char *moment_words(const Review *review, const Moment *moment);
/* What a stone on the empty point does: "That blocks the four." May be empty. */
char *stone_words(const Board *board, Point point, Stone color);

/* Both are for a move that has been judged. */
const char *attempt_title(const Attempt *attempt);
char *attempt_words(const Attempt *attempt, const Moment *moment, int size);

/* The id under which Progress counts this kind of mistake; NULL for an opinion. */
const char *habit_of(const Reason *reason);
/* "Open threes left", or NULL for an id that is not known. */
const char *habit_title(const char *id);

#endif
