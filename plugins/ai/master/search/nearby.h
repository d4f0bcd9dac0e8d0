/* The points worth a thought: two steps from a stone, or three along a line. */
#ifndef PLUGINS_AI_MASTER_SEARCH_NEARBY_H
#define PLUGINS_AI_MASTER_SEARCH_NEARBY_H

#include "engine/tactics/position.h"

/* Listing writes a few cells past the last. */
enum { NEARBY_LIST_SIZE = BOARD_MAX_POINTS + 4 };

typedef struct {
    CellSet near;
    CellSet free;
    int size;
} Nearby;

void nearby_init(Nearby *nearby, const Position *position);
void nearby_add_stone(Nearby *nearby, Cell stone);
/* Returns how many it stored: at least one, unless the board is full. */
int nearby_list(const Nearby *nearby, Cell cells[NEARBY_LIST_SIZE]);

#endif
