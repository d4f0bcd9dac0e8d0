/* The moves worth trying in a proof, each with a guess at the work that it would add. */
#ifndef ENGINE_TACTICS_ATTACKS_H
#define ENGINE_TACTICS_ATTACKS_H

#include "engine/tactics/position.h"

typedef struct {
    Cell cell;
    int16_t cost;
} Attack;

/* Legal moves of the side to move: answers to a four or a three if it faces one, and otherwise
 * whatever lines up with its stones. Returns how many. */
int attacks_list(const Position *position, Attack attacks[BOARD_MAX_POINTS]);

#endif
