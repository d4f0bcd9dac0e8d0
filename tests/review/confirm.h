/* Checks what the coach says against the naive judge of the rules, which shares no code with it. */
#ifndef TESTS_REVIEW_CONFIRM_H
#define TESTS_REVIEW_CONFIRM_H

#include "engine/review/review.h"

/* The first claim of the moment that is false, or NULL. */
const char *false_claim(const Game *game, const Moment *moment);

#endif
