/* The manager's end of the Gomocup protocol: what to say to an engine, and what its lines mean.
 * No I/O. */
#ifndef ENGINE_GOMOCUP_MANAGER_H
#define ENGINE_GOMOCUP_MANAGER_H

#include "engine/gomocup/lines.h"
#include "engine/rules/game.h"

#include <glib.h>

/* What the engine believes. Start with {0}. */
typedef struct {
    Board board;
    Stone color; /* STONE_NONE until it has been asked for a move in this game */
} Manager;

typedef struct {
    const Game *game;
    uint32_t turn_time_ms;
    uint32_t match_time_ms; /* 0 if there is no such clock */
    bool swap2_sides; /* SWAP2BOARD's stones get a third field, as BOARD's do: Rapfi insists */
    int lines;        /* for manager_ask_lines */
} ManagerTurn;

enum { REPLY_POINTS_MAX = 3 };

typedef enum {
    REPLY_OK,
    REPLY_MOVE,
    REPLY_POINTS, /* two or three, after SWAP2BOARD */
    REPLY_SWAP,
    REPLY_SUGGESTION, /* to be answered with PLAY */
    REPLY_ABOUT,
    REPLY_ERROR,
    REPLY_UNKNOWN,
    REPLY_REMARK, /* MESSAGE or DEBUG */
    REPLY_INFO,   /* part of a report on the search */
    REPLY_STRAY,  /* no part of the protocol */
} ReplyKind;

typedef struct {
    ReplyKind kind;
    int count;
    Point points[REPLY_POINTS_MAX]; /* may be off the board */
    char text[LINES_LINE_SIZE];     /* the line, safe to show */
} Reply;

/* Appends what a new process is told, up to START. */
void manager_greet(int size, uint64_t max_memory, GString *commands);
/* After the engine's OK to START or RESTART. */
void manager_new_game(Manager *manager, Terms terms);
/* Whether the engine's board is fresh, or lacks only the opponent's last stone. */
bool manager_can_ask(const Manager *manager, const ManagerTurn *turn);
/* If so: appends the limits, then BEGIN, TURN or BOARD. */
void manager_ask(Manager *manager, const ManagerTurn *turn, GString *commands);
void manager_moved(Manager *manager, Point move);

/* To an engine whose board is fresh: the limits, then SWAP2BOARD. It needs a RESTART after that. */
void manager_ask_swap2(Manager *manager, const ManagerTurn *turn, GString *commands);
/* Applies all that the reply to that means. False if the game does not allow it. */
bool manager_apply_swap2(const Reply *reply, Game *game);

/* Yixin-Board's commands, which replace whatever position the engine has: the limits, YXBOARD and
 * YXNBEST. It needs a RESTART before it is asked anything else. */
void manager_ask_lines(Manager *manager, const ManagerTurn *turn, GString *commands);

Reply manager_read_reply(const char *line);

#endif
