/* From findings to the graph and its mistakes. */
#ifndef ENGINE_REVIEW_JUDGE_H
#define ENGINE_REVIEW_JUDGE_H

#include "engine/review/findings.h"

/* Fills in the positions, the mistakes and the move that lost. */
void judge_findings(const Findings *findings, Review *review);
/* The mover's chance before a move, less that after it. `move` counts from 1. */
double judge_cost_of(const Review *review, int move);
/* The move with which the loser's chance fell and stayed small, if that came before the proofs; or
 * 0. */
int judge_turning_move(const Review *review);

#endif
