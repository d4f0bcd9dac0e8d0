/* A puzzle, and the text file that holds a set of them, as docs/learn.md describes it. */
#ifndef ENGINE_LEARN_PUZZLE_H
#define ENGINE_LEARN_PUZZLE_H

#include "engine/base/problem.h"
#include "engine/learn/challenge.h"
#include "engine/rules/game.h"

#include <glib.h>

enum { PUZZLES_VERSION = 1, PUZZLE_MOVES_MAX = 60, PUZZLE_ANSWERS_MAX = 4 };

typedef struct {
    char text[9];
} PuzzleId;

typedef struct {
    PuzzleId id;
    Rule rule;
    int size;
    Goal goal;
    int length; /* the player's moves against the longest defence */
    int rating;
    int answer_count, move_count;
    Point answers[PUZZLE_ANSWERS_MAX]; /* every right first move, the quickest first */
    Point moves[PUZZLE_MOVES_MAX];     /* from the empty board, Black's first */
} Puzzle;

/* Eight hexadecimal digits. Turns and mirrors of a position share them, under any rule. */
PuzzleId puzzle_id(const Board *board);
void puzzle_game(const Puzzle *puzzle, Game *game);
Challenge puzzle_challenge(const Puzzle *puzzle);

/* An array of Puzzle, or NULL. `source` names the text in the problem. */
GArray *puzzles_parse(const char *text, const char *source, Problem *problem);
/* To be freed. */
char *puzzles_text(const GArray *puzzles);

#endif
