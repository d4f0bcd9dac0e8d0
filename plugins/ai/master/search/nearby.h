/* The points worth a thought: two steps from a stone, or three along a line. */
#ifndef PLUGINS_AI_MASTER_SEARCH_NEARBY_H
#define PLUGINS_AI_MASTER_SEARCH_NEARBY_H

#include "engine/tactics/position.h"

typedef struct {
    CellSet near;
    CellSet free;
} Nearby;

void nearby_init(Nearby *nearby, const Position *position);
void nearby_add_stone(Nearby *nearby, Cell stone);
/* Returns how many it stored: at least one, unless the board is full. */
int nearby_list(const Nearby *nearby, Cell cells[BOARD_MAX_POINTS]);

#endif
