/* The things that can happen in a game. */
#ifndef ENGINE_RULES_EVENT_H
#define ENGINE_RULES_EVENT_H

#include "engine/rules/board.h"

/* A seat holds the score and a clock. Its colour may change within a game. */
typedef enum { SEAT_ONE, SEAT_TWO } Seat;

typedef enum {
    EVENT_PLACE, /* point */
    EVENT_PASS,
    EVENT_SWAP,    /* the seats exchange colours */
    EVENT_KEEP,    /* they do not */
    EVENT_ADD_TWO, /* Swap2: the chooser will add two stones, and leave the choice */
    EVENT_DECLARE, /* count: how many fifth moves Black must offer */
    EVENT_OFFER,   /* point */
    EVENT_PICK,    /* point: this offer becomes Black's stone */
    /* These end the game, at any step. */
    EVENT_RESIGN,   /* seat: the loser */
    EVENT_TIME_OUT, /* seat: the loser */
    EVENT_FORFEIT,  /* seat: the loser, such as an AI that crashed */
    EVENT_AGREE,    /* a draw */
    EVENT_KIND_COUNT
} EventKind;

/* Eleven days, which is more than any clock holds. A longer wait counts as this. */
enum { EVENT_SPENT_MS_MAX = 999999999 };

/* Members that a kind does not name are zero. */
typedef struct {
    EventKind kind;
    Seat seat; /* where it names no loser, the game fills in who acted */
    Point point;
    int count;
    int spent_ms; /* since the last event, by the seat whose step it was; 0 if unknown */
} Event;

static inline Seat seat_other(Seat seat)
{
    return seat == SEAT_ONE ? SEAT_TWO : SEAT_ONE;
}

static inline bool event_has_point(EventKind kind)
{
    return kind == EVENT_PLACE || kind == EVENT_OFFER || kind == EVENT_PICK;
}

static inline bool event_names_loser(EventKind kind)
{
    return kind == EVENT_RESIGN || kind == EVENT_TIME_OUT || kind == EVENT_FORFEIT;
}

static inline bool event_is_ending(EventKind kind)
{
    return event_names_loser(kind) || kind == EVENT_AGREE;
}

/* Whether it adds to a game's moves. */
static inline bool event_is_move(EventKind kind)
{
    return kind == EVENT_PLACE || kind == EVENT_PASS || kind == EVENT_PICK;
}

#endif
