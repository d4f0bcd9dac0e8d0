/* Turning and mirroring a whole game tree. */
#ifndef ENGINE_RECORDS_EDIT_TURN_H
#define ENGINE_RECORDS_EDIT_TURN_H

#include "engine/records/tree.h"

/* As point_turned counts them. */
enum { SYMMETRY_MIRROR = 1, SYMMETRY_CLOCKWISE = 6 };

int symmetry_inverse(int symmetry);
/* Moves, offers, set-ups, and every mark that SGF defines. What is off the board stays. */
void tree_turn(GameTree *tree, int symmetry);

#endif
