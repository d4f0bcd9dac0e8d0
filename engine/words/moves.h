/* Moves in words: why one cannot be played, and what one makes. */
#ifndef ENGINE_WORDS_MOVES_H
#define ENGINE_WORDS_MOVES_H

#include "engine/base/problem.h"
#include "engine/rules/notation.h"
#include "engine/rules/story.h"

/* Such as "move 3 (H8) is on a point that is already taken". `move` counts from 1, and `name` is
 * the move as it was written. Returns false. */
bool move_refusal(Problem *problem, int move, const char *name, MoveVerdict verdict);
/* game_play_list, with the failure in words. */
bool moves_play(Game *game, const char *list, Problem *problem);

/* Labels in lower case, such as "open three" and "double four"; "" for none. */
const char *shape_title(Shape shape);
const char *foul_title(Foul foul);

#endif
