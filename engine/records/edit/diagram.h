/* The position at a node, as a study board sees it. Unlike a Replay it stops at nothing: colours
 * need not take turns, and play may go on after a five. */
#ifndef ENGINE_RECORDS_EDIT_DIAGRAM_H
#define ENGINE_RECORDS_EDIT_DIAGRAM_H

#include "engine/records/edit/history.h"
#include "engine/rules/game.h"

typedef struct {
    /* The stones and the side to move. It starts again at each set-up or irregular move. */
    Game game;
    int moves;                     /* since the root or the last set-up */
    int numbers[BOARD_MAX_POINTS]; /* of the move that placed each stone, or 0; as Board.cells */
    bool side_named;               /* by a move or by PL, so that it need not be guessed */
    /* Of the last node. */
    Point last;          /* its stone, or POINT_PASS */
    MoveVerdict refusal; /* why its move or its set-up left the board as it was, or MOVE_OK */
} Diagram;

/* The empty board, before the root. */
void diagram_start(Diagram *diagram, int size, Rule rule);
/* On to the root, or to a child of the last node. */
void diagram_advance(Diagram *diagram, const GameTree *tree, NodeId node);
void diagram_at(Diagram *diagram, const GameTree *tree, Rule rule, NodeId node);
void diagram_set_side(Diagram *diagram, Stone to_move);

bool node_has_set_up(const GameTree *tree, NodeId node);
/* Makes this the position, and returns its node: `node` itself if that has no event and nothing
 * follows from it, or else a new child. */
NodeId diagram_set_up(History *history, NodeId node, const Board *stones, Stone to_move);
/* The child that holds the move, which is added unless there is one. */
NodeId diagram_play(History *history, NodeId node, Point point, Stone color);
/* The child that holds the move, or NODE_NONE. */
NodeId node_find_move(const GameTree *tree, NodeId node, Point point, Stone color);
/* The colour of the node's move, or STONE_NONE. `point` may become POINT_PASS. */
Stone node_move(const GameTree *tree, NodeId node, Point *point);

#endif
