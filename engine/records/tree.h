/* One game as a tree of nodes. A node may hold an event or a set-up, and holds any properties.
 * These have SGF's names, and stay as they were read whether or not Fiveline knows them. */
#ifndef ENGINE_RECORDS_TREE_H
#define ENGINE_RECORDS_TREE_H

#include "engine/rules/event.h"

#include <glib.h>

/* A node keeps its id for the tree's life, and a parent's is lower than its children's. */
typedef int32_t NodeId;
enum { NODE_NONE = -1, NODE_ROOT = 0 };

typedef struct GameTree GameTree;

/* One value of a property. Its texts last until the tree next changes. */
typedef struct {
    const char *name;  /* NULL past a node's last */
    const char *value; /* with SGF's escapes, which only whoever knows the property can undo */
    int32_t next;
} Property;

typedef struct {
    int moves;      /* stones and passes, in all variations */
    int variations; /* beside the main line */
    int comments;
} TreeCounts;

/* Just the root, which holds no event. */
GameTree *tree_new(int size);
/* With the same ids. */
GameTree *tree_copy(const GameTree *tree);
void tree_free(GameTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameTree, tree_free)

int tree_size(const GameTree *tree);
void tree_set_size(GameTree *tree, int size);
/* Ids run from NODE_ROOT to one less than this. */
int tree_node_count(const GameTree *tree);
TreeCounts tree_counts(const GameTree *tree);

/* Each is NODE_NONE if there is none. First children make the main line. */
NodeId tree_parent(const GameTree *tree, NodeId node);
NodeId tree_first_child(const GameTree *tree, NodeId node);
NodeId tree_next_sibling(const GameTree *tree, NodeId node);
/* The last node of a line, in the order of the file: the main line is number 1. */
NodeId tree_line_end(const GameTree *tree, int number);
/* The line of the file that the node was read from, or 0. */
int tree_source_line(const GameTree *tree, NodeId node);

/* An empty node, after the parent's other children. */
NodeId tree_add_node(GameTree *tree, NodeId parent, int source_line);
/* Takes a node and its descendants out of the tree's lines, and returns the sibling that was before
 * it. They keep their ids and parents, and tree_node_count still counts them. */
NodeId tree_detach(GameTree *tree, NodeId node);
/* Puts it back after a sibling, or first after NODE_NONE. */
void tree_attach(GameTree *tree, NodeId node, NodeId after);
/* A stone, which need not be legal, or a pass. Other events have no colour, and their seat one is
 * the opener. A pick becomes the stone that it places. */
void tree_set_event(GameTree *tree, NodeId node, Event event, Stone color);
/* False if the node holds none. */
bool tree_event(const GameTree *tree, NodeId node, Event *event, Stone *color);

Property tree_first_property(const GameTree *tree, NodeId node);
Property tree_next_property(const GameTree *tree, Property property);
/* The first value of that name, with its escapes; or NULL. */
const char *tree_value(const GameTree *tree, NodeId node, const char *name);
/* Adds a value that has its escapes. */
void tree_add_value(GameTree *tree, NodeId node, const char *name, const char *value,
                    size_t length);
/* Makes plain text the property's one value. NULL or "" removes the property. */
void tree_set_text(GameTree *tree, NodeId node, const char *name, const char *text);
/* A value as plain text, to be freed. */
char *property_text(const char *value);

#endif
