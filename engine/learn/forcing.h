/* What a puzzle needs beyond solve: the quickest win, and the defence that lasts longest. All work
 * is counted in nodes, so the same question gets the same answer on every machine. Any thread. */
#ifndef ENGINE_LEARN_FORCING_H
#define ENGINE_LEARN_FORCING_H

#include "engine/rules/board.h"

typedef struct {
    int moves; /* the winner's own, its five included; 0 unless a win was proved */
    Point first;
} Win;

typedef struct {
    bool has_reply; /* false if there is no threat to answer */
    Point reply;    /* the defence that lasts longest, or one against which no win was found */
    Win win;        /* the attacker's, after that reply; set only if every defence loses */
} Resistance;

/* Nobody may have five in a row yet. A short win is the shortest by fours and threes; a long one
 * may have a shorter. */
Win forcing_win(const Board *board, Stone to_move, int nodes);
Resistance forcing_resist(const Board *board, Stone defender, int nodes);

#endif
