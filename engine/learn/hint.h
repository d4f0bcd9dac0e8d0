/* What can be said of a move without giving it away. The point must be empty. */
#ifndef ENGINE_LEARN_HINT_H
#define ENGINE_LEARN_HINT_H

#include "engine/rules/board.h"

typedef enum { FORCE_NONE, FORCE_THREE, FORCE_FOUR, FORCE_FIVE } Force;

/* The strongest thing that the move makes. A three is an open one. */
Force hint_force(const Board *board, Point move, Stone color);
/* The stones that the move builds on: those of its five or its threats or, if it makes none, those
 * near it along its lines. Returns how many. */
int hint_stones(const Board *board, Point move, Stone color, Point stones[BOARD_MAX_POINTS]);

#endif
