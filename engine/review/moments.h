/* Choosing the few moves that a player can learn most from. */
#ifndef ENGINE_REVIEW_MOMENTS_H
#define ENGINE_REVIEW_MOMENTS_H

#include "engine/review/findings.h"

/* Fills in both sides' key moments, in a review that has been judged. */
void moments_choose(const Findings *findings, Review *review);

#endif
