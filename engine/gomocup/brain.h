/* The engine's end of the Gomocup protocol: keeps the board and the limits, and answers every
 * command but for the choice of a move. No I/O. */
#ifndef ENGINE_GOMOCUP_BRAIN_H
#define ENGINE_GOMOCUP_BRAIN_H

#include "engine/base/problem.h"
#include "engine/rules/game.h"

typedef struct {
    Point point;
    bool own;
} BrainStone;

typedef struct {
    const char *about; /* the answer to ABOUT */
    uint32_t sizes;    /* bit n: it plays on n by n */
    int size;          /* 0 before START */
    int count;
    BrainStone stones[BOARD_MAX_POINTS];
    bool order_known;
    bool reading_board;
    Problem board_error;  /* the first one since BOARD, or "" */
    int64_t timeout_turn; /* these five as INFO gave them */
    int64_t timeout_match;
    int64_t time_left;
    int64_t max_memory;
    int64_t rule;
} Brain;

typedef enum {
    BRAIN_SILENT,
    BRAIN_REPLY, /* send the reply */
    BRAIN_START, /* get ready for a game, then send the reply */
    BRAIN_THINK, /* choose a move for brain_position, pass it to brain_moved and send it */
    BRAIN_END,
} BrainAction;

typedef struct {
    Board board;
    Stone to_move;
    bool order_known;
    Game round;             /* if so */
    uint32_t turn_time_ms;  /* what to spend on this move, with a margin kept back */
    uint32_t match_time_ms; /* 0 if there is no such clock */
} BrainPosition;

void brain_init(Brain *brain, const char *about, uint32_t sizes);
/* `line` is one from lines_next. */
BrainAction brain_hear(Brain *brain, const char *line, Problem *reply);
void brain_position(const Brain *brain, BrainPosition *position);
void brain_moved(Brain *brain, Point move);

#endif
