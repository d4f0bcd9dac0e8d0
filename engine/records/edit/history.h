/* Changes to a game tree that can be undone and made again. */
#ifndef ENGINE_RECORDS_EDIT_HISTORY_H
#define ENGINE_RECORDS_EDIT_HISTORY_H

#include "engine/records/tree.h"

typedef struct History History;

History *history_new(void);
/* NULL is allowed. */
void history_free(History *history);

/* The changes from here on are undone together. They are made to `tree`, with the cursor on `at`.
 * A step in which nothing changes is not kept. */
void history_begin(History *history, GameTree *tree, NodeId at);
GameTree *history_tree(const History *history);
/* Names the trees' state: the same number means the same content. */
unsigned history_state(const History *history);

/* An empty node, after the parent's other children. */
NodeId history_add_node(History *history, NodeId parent);
/* With its descendants. */
void history_delete(History *history, NodeId node);
/* Makes the way to the node the main line. */
void history_promote(History *history, NodeId node);
/* Replaces a property's values, which have their escapes. */
void history_set_values(History *history, NodeId node, const char *name, const GPtrArray *values);
/* As tree_set_text. */
void history_set_text(History *history, NodeId node, const char *name, const char *text);
/* As tree_turn. */
void history_turn(History *history, int symmetry);

/* Where to look after a step has been undone or made again. */
typedef struct {
    GameTree *tree;
    NodeId node;
} HistoryPlace;

bool history_can_undo(const History *history);
bool history_can_redo(const History *history);
HistoryPlace history_undo(History *history);
HistoryPlace history_redo(History *history);

#endif
