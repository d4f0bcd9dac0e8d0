/* A slow referee for 9x9 that shares no code or table with the solver. */
#ifndef TESTS_TACTICS_EXHAUSTIVE_H
#define TESTS_TACTICS_EXHAUSTIVE_H

#include "engine/rules/board.h"

enum { EXHAUSTIVE_SIZE = 9 };

/* Whether `attacker`, to move, makes five within so many stones by fours and threes, when the
 * defender tries every empty point every time. `first` fixes the first move, unless it is NULL. */
bool exhaustive_win(const Board *board, Stone attacker, const Point *first, int stones);

#endif
