/* Playing a path's set-ups and events, as far as they are legal. */
#ifndef ENGINE_RECORDS_WALK_H
#define ENGINE_RECORDS_WALK_H

#include "engine/records/collection.h"
#include "engine/rules/game.h"

/* The property of a move that SGF's letters cannot name, which holds the move as it was written. */
#define WRITTEN_PROPERTY "FX"

typedef struct {
    const GameTree *tree;
    bool size_named;
    bool skips_opening; /* the game's opening is not the record's, so its steps are passed over */
    Game *game;         /* started, under the terms to play by */
    NodeId *nodes;      /* [n] becomes the position after n moves */
    GPtrArray *warnings;
} Walk;

/* From the root to `end`. False, with a warning, if it had to stop before. `moves` is how many the
 * whole path holds. */
bool walk_to(const Walk *walk, NodeId end, int *moves);

/* A value of AB, AW or AE: no point, one, or a rectangle such as "aa:cc". False if it is none. */
bool walk_put_stones(Board *board, const char *value, Stone stone);
/* The colour that a value of PL names. */
Stone walk_player(const char *value);

#endif
