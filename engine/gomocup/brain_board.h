/* An engine's board as the protocol has it: stones that are its own or not, with no colours. */
#ifndef ENGINE_GOMOCUP_BRAIN_BOARD_H
#define ENGINE_GOMOCUP_BRAIN_BOARD_H

#include "engine/base/problem.h"
#include "engine/rules/game.h"

#include <glib.h>

typedef struct {
    Point point;
    bool own;
} BrainStone;

typedef struct {
    int size; /* 0 before START */
    int count;
    BrainStone stones[BOARD_MAX_POINTS];
    bool listed;     /* by BOARD, whose order means something only under Renju */
    bool sides_open; /* after SWAP2BOARD or YXBOARD, until a TURN shows whose move it was */
} BrainBoard;

/* `at` is x and y, as they were read. */
bool brain_board_add(BrainBoard *board, const int64_t at[2], bool own, Problem *problem);
bool brain_board_remove(BrainBoard *board, const int64_t at[2]);
/* As if the stones had been played in turn, and the next were the engine's own or not. */
void brain_board_alternate(BrainBoard *board, bool next_is_own);

/* With the engine to move. */
void brain_board_game(const BrainBoard *board, Rule rule, Game *game);
/* False unless the stones bring a Swap2 opening to one of its three turns. */
bool brain_board_swap2(const BrainBoard *board, Rule rule, Game *game);

#endif
