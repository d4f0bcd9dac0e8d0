/* What a frame means: every control and label in it, in reading order. Hit-testing, Tab,
 * screen readers and the tests read this. */
#ifndef GAME_TOOLKIT_TREE_H
#define GAME_TOOLKIT_TREE_H

#include "game/toolkit/rect.h"

#include <glib.h>

typedef enum {
    ROLE_GROUP,
    ROLE_DIALOG, /* puts everything before it out of reach */
    ROLE_SCROLL,
    ROLE_HEADING,
    ROLE_LABEL,
    ROLE_STATUS,
    ROLE_IMAGE,
    /* The rest take input. */
    ROLE_BUTTON,
    ROLE_RADIO,
    ROLE_SWITCH,
    ROLE_SLIDER,
    ROLE_TEXT_FIELD,
    ROLE_CANVAS, /* its owner handles the input */
} Role;

enum {
    STATE_DISABLED = 1 << 0,
    STATE_CHECKED = 1 << 1,
    STATE_FOCUSED = 1 << 2,
    STATE_HOVERED = 1 << 3,
    STATE_PRESSED = 1 << 4,
    STATE_SKIPS_TAB = 1 << 5, /* other keys do the same */
    /* For screen readers, which are told of every status and dialog as it appears. */
    STATE_ANNOUNCED = 1 << 6,    /* so is this */
    STATE_TICKING = 1 << 7,      /* this is not, since it changes all the time */
    STATE_POINTER_ONLY = 1 << 8, /* a larger target for another control, and hidden from them */
};

enum { NO_NODE = -1 };

typedef struct {
    float offset;
    float limit;  /* the largest offset, as last laid out */
    float excess; /* how far the content ran past the end; less than 0 if it left room */
} Scroll;

typedef struct {
    int position, max, step; /* from 0 */
    float inset;             /* from the node's rect to the ends of the track */
} Range;

typedef struct {
    const char *id; /* interned, and the same in every frame; NULL if nothing refers to it */
    Role role;
    const char *label, *value;
    unsigned state;
    Rect rect, clip;
    int parent;
    Range range;
    Scroll *scroll;
    struct TextField *field;
} Node;

typedef struct {
    GArray *nodes;
    int parent; /* of the next node */
    int first_live;
} Tree;

static inline int tree_count(const Tree *tree)
{
    return (int)tree->nodes->len;
}

/* Valid until the next node is added. */
static inline Node *tree_node(const Tree *tree, int index)
{
    return &g_array_index(tree->nodes, Node, index);
}

static inline bool node_takes_input(const Node *node)
{
    return node && node->role >= ROLE_BUTTON && !(node->state & STATE_DISABLED);
}

void tree_clear(Tree *tree);
int tree_add(Tree *tree, Node node);

/* These see only what is in reach, and may return NULL. */
const Node *tree_find(const Tree *tree, const char *id);
/* The topmost control there, even a disabled one, or else the innermost scrolling region. */
const Node *tree_hit(const Tree *tree, Vec at);
/* The nearest region that can scroll: the node itself, or one around it. */
const Node *tree_scroller(const Tree *tree, const Node *node);
/* The control that Tab (1) or Shift+Tab (-1) goes to from `id`. */
const Node *tree_next_stop(const Tree *tree, const char *id, int direction);

#endif
