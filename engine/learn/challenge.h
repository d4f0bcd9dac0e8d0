/* Judges the moves of a puzzle. It follows no stored answer: a move is right if the solver proves
 * it so. The work is bounded in nodes, so a ruling is the same on every machine. Any thread. */
#ifndef ENGINE_LEARN_CHALLENGE_H
#define ENGINE_LEARN_CHALLENGE_H

#include "engine/learn/forcing.h"
#include "engine/tactics/solve.h"

#include <stdatomic.h>

typedef enum { GOAL_WIN, GOAL_DEFEND } Goal;

/* The work allowed, as a multiple. Bundled puzzles were chosen to need no more than the first. */
enum { EFFORT_BUNDLED = 1, EFFORT_UNTRIED = 30 };

/* A position in which the player is to move. */
typedef struct {
    Board board;
    Stone player;
    Goal goal;
    int effort;
    Win known;               /* a way to the goal; a defence counts as one move */
    const atomic_bool *stop; /* NULL, or a flag that ends the search for a defence early */
} Challenge;

typedef enum {
    RULING_SOLVED,   /* five in a row, or a defence after which no forced loss was found */
    RULING_WINS,     /* proved; the line is the longest defence */
    RULING_DELAYS,   /* in defence: a four, after whose block, the line, the threat still stands */
    RULING_LOSES,    /* proved; the line is the opponent's win */
    RULING_UNPROVED, /* neither side has a win that was found; the line is a defence, or empty */
} RulingKind;

typedef struct {
    RulingKind kind;
    Point line[SOLVE_LINE_MAX]; /* the opponent's stone first */
    int length;
    Win next; /* after WINS or DELAYS, what is known once the line has been played */
} Ruling;

/* "win" or "defend". */
const char *goal_id(Goal goal);

/* Sets the goal of any position, and the way to it: the player's win or, failing that, a defence
 * against the opponent's. False if neither is found, or the game is over. */
bool challenge_pose(Challenge *challenge);
/* The move must be on an empty point, and no foul. */
void challenge_judge(const Challenge *challenge, Point move, Ruling *ruling);
/* Plays a move that was ruled WINS or DELAYS, and its reply. */
void challenge_advance(Challenge *challenge, Point move, const Ruling *ruling);
/* The opponent's win if the player were to pass. */
bool challenge_threat(const Challenge *challenge, Solution *threat);

#endif
