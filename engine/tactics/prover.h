/* The search for short wins: the attacker keeps making threats, and the defender tries everything.
 */
#ifndef ENGINE_TACTICS_PROVER_H
#define ENGINE_TACTICS_PROVER_H

#include "engine/tactics/fours.h"
#include "engine/tactics/solve_limits.h"

enum { THREATS_MAX = 40 }; /* also marks a failure that no number of threats would mend */

typedef struct {
    uint16_t stones; /* up to the attacker's five or the defender's foul; 0 if no win was found */
    Cell move;       /* the winning threat, or the defence that lasts longest */
    bool cut_short;  /* a failure that more threats might mend */
} Proof;

typedef struct {
    uint64_t hash;
    Proof proof;
    uint8_t threats;
} ProofMemo;

typedef struct {
    Position position;
    Fours fours;
    SolveLimits limits;
    uint64_t nodes;
    uint64_t next_check;
    bool stopped;
    size_t memo_size; /* a power of two */
    ProofMemo memo[];
} Prover;

/* With the attacker to move, who may make so many threats before it must win by fours. */
Proof prove_attack(Prover *prover, int threats);
/* With the defender to move. */
Proof prove_defence(Prover *prover, int threats);
/* Counts a node, and looks at the limits. */
bool prover_must_stop(Prover *prover);
/* Leaves the win, if there is one, in prover->fours. */
int prove_by_fours(Prover *prover);

#endif
