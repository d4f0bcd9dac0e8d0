#include "game/toolkit/tree.h"

void tree_clear(Tree *tree)
{
    g_array_set_size(tree->nodes, 0);
    tree->parent = NO_NODE;
    tree->first_live = 0;
}

int tree_add(Tree *tree, Node node)
{
    g_assert(node.id || node.role < ROLE_BUTTON);
    node.parent = tree->parent;
    if (node.role == ROLE_DIALOG)
        tree->first_live = tree_count(tree);
    g_array_append_val(tree->nodes, node);
    return tree_count(tree) - 1;
}

const Node *tree_find(const Tree *tree, const char *id)
{
    for (int i = tree->first_live; id && i < tree_count(tree); i++) {
        if (g_strcmp0(tree_node(tree, i)->id, id) == 0)
            return tree_node(tree, i);
    }
    return NULL;
}

const Node *tree_hit(const Tree *tree, Vec at)
{
    for (int i = tree_count(tree) - 1; i >= tree->first_live; i--) {
        const Node *node = tree_node(tree, i);
        if ((node->role >= ROLE_BUTTON || node->role == ROLE_SCROLL) &&
            rect_contains(node->rect, at) && rect_contains(node->clip, at))
            return node;
    }
    return NULL;
}

const Node *tree_scroller(const Tree *tree, const Node *node)
{
    while (node && !(node->scroll && node->scroll->limit > 0))
        node = node->parent == NO_NODE || node->role == ROLE_DIALOG ? NULL
                                                                    : tree_node(tree, node->parent);
    return node;
}

const Node *tree_next_stop(const Tree *tree, const char *id, int direction)
{
    int count = tree_count(tree) - tree->first_live;
    const Node *present = tree_find(tree, id);
    int index = direction > 0 ? -1 : 0;
    if (present)
        index = (int)(present - tree_node(tree, tree->first_live));
    for (int tried = 0; tried < count; tried++) {
        index = (index + direction + count) % count;
        const Node *node = tree_node(tree, tree->first_live + index);
        if (node_takes_input(node) && !(node->state & STATE_SKIPS_TAB))
            return node;
    }
    return NULL;
}
