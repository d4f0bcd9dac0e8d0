/* The drawn tree of variations. A click goes to a node, and a drag moves the view. */
#ifndef GAME_SCREENS_STUDY_TREE_VIEW_H
#define GAME_SCREENS_STUDY_TREE_VIEW_H

#include "game/screens/frame.h"

#define TREE_ID "study.tree"

typedef struct {
    GArray *cells; /* of TreeCell */
    int cursor;
    unsigned version; /* the study's, when they were laid out */
    Rect rect;        /* as last drawn */
    Vec offset, offset_at_press;
    bool dragged;
} TreeView;

void tree_view_init(TreeView *view);
void tree_view_free(TreeView *view);
void draw_tree_view(Frame *frame, Rect rect, TreeView *view);
void tree_view_pointer(Frame *frame, TreeView *view, const Input *input);

#endif
