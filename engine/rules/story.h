/* The story of a round: the note that each move raised, and the move that decided it. */
#ifndef ENGINE_RULES_STORY_H
#define ENGINE_RULES_STORY_H

#include "engine/rules/game.h"
#include "engine/rules/threats.h"

/* Weakest first. */
typedef enum {
    SHAPE_NONE,
    SHAPE_OPEN_THREE,
    SHAPE_FOUR,
    SHAPE_OPEN_FOUR,
    SHAPE_DOUBLE_THREAT,
} Shape;

typedef struct {
    int move; /* counted from 1 */
    Stone color;
    Shape shape; /* SHAPE_NONE if the move raised no note */
    int cell_count;
    Point cells[WINNING_STONES_MAX];
} Note;

/* "none", "open_three", "four", "open_four" or "double_threat". */
const char *shape_name(Shape shape);

/* `move` counts from 1. Returns how many threats it stored. */
int story_threats(const Game *game, int move, Threat threats[MOVE_THREATS_MAX]);
/* Move 0, the empty board, has no note. */
Note story_note(const Game *game, int move);
/* The note of the deciding move. Its `move` is 0 unless a five has won, out of a four that a move
 * made. */
Note story_deciding_move(const Game *game);

#endif
