/* Proofs. The solver shows that the side to move wins; that the side to move loses follows from
 * solving the position after each of its moves. */
#ifndef ENGINE_REVIEW_PROVER_H
#define ENGINE_REVIEW_PROVER_H

#include "engine/review/analyst.h"

/* For the side to move in any position. False means unknown. */
bool prover_find_win(Analyst *analyst, const Game *position, int time_ms, ReviewLine *line);
/* Tries to prove that the side to move wins after `moves`. */
void prover_attack(Analyst *analyst, int moves, int time_ms);
/* Where the move played led to a forced loss: finds one that seems to hold, or proves that none
 * does. */
void prover_defend(Analyst *analyst, int moves, int time_ms);
/* Draws the proofs that follow from those of the neighbouring positions. */
void prover_spread(Findings *findings);

#endif
