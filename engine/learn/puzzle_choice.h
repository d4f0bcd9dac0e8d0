/* The bundled puzzles, and which of them to offer. Days are as in progress.h. */
#ifndef ENGINE_LEARN_PUZZLE_CHOICE_H
#define ENGINE_LEARN_PUZZLE_CHOICE_H

#include "engine/learn/progress.h"
#include "engine/learn/puzzle.h"

/* Of Puzzle. They are part of the program, and parsed at the first call. Any thread. */
const GArray *puzzles_bundled(void);

/* The same for everybody: a free-style one of middling difficulty. */
const Puzzle *puzzle_of_day(int day);
/* A failed one that is due, or else one near the player's rating, untried while any is. That is
 * under `rule`, or free-style if no puzzle is. It is never `last`, which may be NULL. */
const Puzzle *puzzle_next(const Progress *progress, Rule rule, int day, const Puzzle *last,
                          uint64_t seed);

#endif
