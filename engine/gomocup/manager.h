/* The manager's end of the Gomocup protocol: what to say to an engine, and what its lines mean.
 * No I/O. */
#ifndef ENGINE_GOMOCUP_MANAGER_H
#define ENGINE_GOMOCUP_MANAGER_H

#include <fiveline/plugin.h>

#include "engine/base/buffer.h"
#include "engine/rules/board.h"

/* What the engine believes. Start with {0}. */
typedef struct {
    Board board;
    Stone color; /* STONE_NONE until it has been asked for a move in this game */
} Manager;

typedef struct {
    const Board *board;
    const FivelineStone *stones; /* in the order of play, if that is known */
    int stone_count;
    Stone to_move;
    uint32_t turn_time_ms;
    uint32_t match_time_ms; /* 0 if there is no such clock */
} ManagerTurn;

typedef enum {
    REPLY_OK,
    REPLY_MOVE,
    REPLY_SUGGESTION, /* to be answered with PLAY */
    REPLY_ABOUT,
    REPLY_ERROR,
    REPLY_UNKNOWN,
    REPLY_REMARK, /* MESSAGE or DEBUG */
    REPLY_STRAY,  /* no part of the protocol */
} ReplyKind;

typedef struct {
    ReplyKind kind;
    Point point;    /* may be off the board */
    char text[256]; /* the line, safe to show */
} Reply;

/* Appends what a new process is told, up to START. */
void manager_greet(int size, uint64_t max_memory, Buffer *commands);
/* After the engine's OK to START or RESTART. */
void manager_new_game(Manager *manager, int size);
/* Whether the engine's board is fresh, or lacks only the opponent's last stone. */
bool manager_can_ask(const Manager *manager, const ManagerTurn *turn);
/* If so: appends the limits, then BEGIN, TURN or BOARD. */
void manager_ask(Manager *manager, const ManagerTurn *turn, Buffer *commands);
void manager_moved(Manager *manager, Point move);

Reply manager_read_reply(const char *line);

#endif
