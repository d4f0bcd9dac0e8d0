/* A quick search for a win by fours alone. It follows only fours that build on one another, so
 * what it finds is a proof, but it can miss a win. */
#ifndef ENGINE_TACTICS_FOURS_H
#define ENGINE_TACTICS_FOURS_H

#include "engine/tactics/position.h"

enum { FOURS_LINE_MAX = 41 };

typedef struct {
    int budget; /* how many fours it may still try */
    /* The win, up to the stone that makes a five, or a four that cannot be blocked. */
    Cell line[FOURS_LINE_MAX];
    int length;
} Fours;

/* The number of stones, both sides', with which the side to move makes five or forces a foul, or 0.
 */
int fours_find(Position *position, Fours *fours);

/* Given a win found for the side to move, every point on which one more opposing stone could
 * spoil it. Returns false where that could be almost any: a foul or a shut end is involved. */
bool fours_spoilers(Position *position, const Fours *fours, CellSet *spoilers);

#endif
