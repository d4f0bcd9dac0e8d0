/* Choosing what to say of a game. */
#ifndef ENGINE_REVIEW_VERDICT_H
#define ENGINE_REVIEW_VERDICT_H

#include "engine/review/findings.h"

/* Fills in the verdict of a review that has been judged. */
void verdict_reach(const Findings *findings, Review *review);

#endif
