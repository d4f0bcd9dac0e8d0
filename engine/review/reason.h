/* Why a move was wrong, in the game's own shapes. It is read off the board and a proved line by the
 * rules alone: nothing here searches. */
#ifndef ENGINE_REVIEW_REASON_H
#define ENGINE_REVIEW_REASON_H

#include "engine/rules/threats.h"

/* What one stone makes, weakest first. */
typedef enum {
    BLOW_NONE,
    BLOW_THREE,
    BLOW_FOUR,
    BLOW_DOUBLE_THREE,
    BLOW_FOUR_THREE,
    BLOW_FOUL_TRAP, /* a four that Black could block only with a foul */
    BLOW_DOUBLE_FOUR,
    BLOW_OPEN_FOUR,
    BLOW_FIVE,
    BLOW_COUNT
} BlowKind;

typedef struct {
    BlowKind kind;
    Point point;
    int threat_count;
    Threat threats[2]; /* for a five, the four that it completes */
} Blow;

/* How the winner gets to its blow. */
typedef enum {
    APPROACH_AT_ONCE,
    APPROACH_FOURS,
    APPROACH_THREATS, /* threes, fours, and blocks of the loser's fours */
    APPROACH_QUIET,   /* with a stone that is none of those */
} Approach;

typedef enum {
    CAUSE_OPINION, /* the AI's, with nothing proved */
    CAUSE_FOUL,
    CAUSE_FOUR_LEFT,
    CAUSE_THREE_LEFT,
    CAUSE_WRONG_BLOCK, /* of an open three, which the better move blocks elsewhere */
    CAUSE_ALLOWED,
    CAUSE_MISSED,
} Cause;

typedef struct {
    Cause cause;
    Threat standing; /* the four or three that was left, or wrongly blocked */
    BlowKind own;    /* what the move made instead of answering it */
    /* The proved win: its first stone, and the first that is more than a single threat. */
    Point start;
    Approach approach;
    Blow blow; /* BLOW_NONE if the line shows none */
} Reason;

/* Of a stone on an empty point. A foul makes nothing. */
Blow blow_at(const Board *board, Point point, Stone color);
/* Whether an opposing stone on the point leaves nothing of the threat. */
bool threat_is_blocked(const Board *board, const Threat *threat, Point point);
/* BLOW_FOUR or BLOW_THREE if a stone on the empty point blocks one, or else BLOW_NONE. */
BlowKind blow_blocked_at(const Board *board, Point point, Stone color);
/* A legal block of the threat that leaves its owner no four and no open three. */
bool threat_find_block(const Board *board, const Threat *threat, Point *block);

/* In both, `board` is before the move, and `line` is a proof that starts with the winner's stone.
 * `better` is a move that seems to hold, or NULL. */
Reason reason_for_loss(const Board *board, Stone mover, Point move, const Point *better,
                       const Point *line, int length);
Reason reason_for_miss(const Board *board, Stone mover, const Point *line, int length);

/* "opinion", "foul", "four_left", "three_left", "wrong_block", "allowed" or "missed". */
const char *cause_name(Cause cause);
/* "none", "three", "four", "double_three", "four_three", "foul_trap", "double_four", "open_four" or
 * "five". */
const char *blow_name(BlowKind kind);

#endif
