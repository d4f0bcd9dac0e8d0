/* The engine's end of the Gomocup protocol, with Yixin-Board's additions: keeps the board and the
 * limits, and answers every command but for the choice of a move. No I/O. */
#ifndef ENGINE_GOMOCUP_BRAIN_H
#define ENGINE_GOMOCUP_BRAIN_H

#include "engine/gomocup/brain_board.h"
#include "engine/gomocup/brain_limits.h"

typedef enum { LISTING_NONE, LISTING_BOARD, LISTING_YXBOARD, LISTING_SWAP2 } Listing;

typedef struct {
    const char *about; /* the answer to ABOUT */
    uint32_t sizes;    /* bit n: it plays on n by n */
    BrainBoard board;
    BrainLimits limits;
    Listing listing;       /* whose stones are coming */
    Problem listing_error; /* the first one among them, or "" */
} Brain;

typedef enum {
    BRAIN_SILENT,
    BRAIN_REPLY,  /* send the reply */
    BRAIN_START,  /* get ready for a game, then send the reply */
    BRAIN_THINK,  /* take one seat's turn in the task's game, and pass that to brain_answer */
    BRAIN_FORGET, /* clear what the AI has learnt */
    BRAIN_END,
} BrainAction;

typedef struct {
    Game game;
    uint32_t turn_time_ms;  /* what to spend on this turn, with a margin kept back */
    uint32_t match_time_ms; /* 0 if there is no such clock */
} BrainTask;

void brain_init(Brain *brain, const char *about, uint32_t sizes);
/* `line` is one from lines_next. `task` is filled for BRAIN_THINK. */
BrainAction brain_hear(Brain *brain, const char *line, GString *reply, BrainTask *task);
/* Takes over the stones that the task's game has gained, and words them. */
void brain_answer(BrainBoard *board, const Game *game, GString *reply);

#endif
