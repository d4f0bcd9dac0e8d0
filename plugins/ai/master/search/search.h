/* Principal-variation search below the root. */
#ifndef PLUGINS_AI_MASTER_SEARCH_SEARCH_H
#define PLUGINS_AI_MASTER_SEARCH_SEARCH_H

#include "plugins/ai/master/search/searcher.h"

typedef struct {
    int alpha, beta;
} Bounds;

/* Plays a move and scores it for its player: first to `depth - reduction`, and in full only if it
 * then beats alpha. `cut` says that the present position is expected to reach beta. The score
 * means nothing once the searcher has stopped. */
int search_move(Searcher *searcher, Cell move, Bounds window, int depth, int reduction, bool first,
                bool cut);

/* A win within five stones that needs no search: returns their number and the move, or 0. */
int search_quick_win(const Position *position, Cell *move);

#endif
