/* The only moves that do not lose at once to an open three. */
#ifndef ENGINE_TACTICS_DEFENCES_H
#define ENGINE_TACTICS_DEFENCES_H

#include "engine/tactics/position.h"

/* The opponent of the side to move must be able to make an open four, and nobody a five. Stores
 * every block that leaves it none, then every four of one's own. Returns how many. */
int defences_to_three(const Position *position, Cell cells[BOARD_MAX_POINTS]);

#endif
