/* The moves of a position, most promising first. A threat narrows them to its defences. */
#ifndef PLUGINS_AI_MASTER_SEARCH_MOVES_H
#define PLUGINS_AI_MASTER_SEARCH_MOVES_H

#include "plugins/ai/master/search/searcher.h"

typedef struct {
    Cell cell;
    int surprise; /* minus the logarithm of its chance of being best, in LOGIT_ONE */
} Move;

typedef struct {
    Searcher *searcher;
    int count, taken;
    int left;                           /* the moves beyond the shortlist, until they are listed */
    int total;                          /* the logarithm of the sum of the moves' odds */
    int loss;                           /* the score of every move that was left out as hopeless */
    int32_t keys[BOARD_MAX_POINTS + 1]; /* logit * GRID_CELLS + cell */
} Moves;

/* Nobody may be able to make five. The list is empty if nothing defends. */
void moves_list(Moves *moves, Searcher *searcher);
/* The position must be the same again. */
bool moves_next(Moves *moves, Move *move);

/* Learns from the move that refuted a position, and from those tried before it. */
void moves_reward(Searcher *searcher, Cell best, const Cell *tried, int tried_count, int depth);

/* The depth that a move of the side to move uses up. */
int move_cost(const Searcher *searcher, Cell move);
/* How much less deep to look at first, for the move that is tried after `rank` others. */
int move_reduction(const Searcher *searcher, Move move, int depth, int rank);

#endif
