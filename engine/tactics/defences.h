/* The only moves that do not lose at once to a four or an open three. None is a foul. */
#ifndef ENGINE_TACTICS_DEFENCES_H
#define ENGINE_TACTICS_DEFENCES_H

#include "engine/tactics/position.h"

enum { FOUR_DEFENCES_MAX = 3 };

/* The opponent of the side to move must be able to make five. Only Caro can have several defences,
 * since a five may be shut. Returns how many it stored. */
int defences_to_four(const Position *position, Cell cells[FOUR_DEFENCES_MAX]);

/* The opponent of the side to move must be able to make an open four, and nobody a five. Stores
 * every block that leaves it none, then every four of one's own. Returns how many. */
int defences_to_three(const Position *position, Cell cells[BOARD_MAX_POINTS]);

#endif
