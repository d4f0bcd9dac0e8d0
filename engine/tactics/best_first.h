/* A proof search that always works on the attack that looks cheapest to finish. It is proof-number
 * search, depth first, with costs on the attacker's moves in place of disproof numbers. Unlike the
 * prover it finds wins with quiet moves, but seldom the shortest. */
#ifndef ENGINE_TACTICS_BEST_FIRST_H
#define ENGINE_TACTICS_BEST_FIRST_H

#include "engine/tactics/estimates.h"
#include "engine/tactics/prover.h"

/* Each searches the prover's position until it has an answer or the prover must stop. */
Proof best_first_attack(Prover *prover, Estimates *estimates);
Proof best_first_defence(Prover *prover, Estimates *estimates);

#endif
