/* Where the drawn tree's nodes go: a column for each depth, and a row for each variation. */
#ifndef GAME_SCREENS_STUDY_TREE_LAYOUT_H
#define GAME_SCREENS_STUDY_TREE_LAYOUT_H

#include "game/model/study/document.h"

typedef struct {
    NodeId node;
    int column, row;
    int parent; /* its index, or -1 */
    int number; /* of moves since the root or the last set-up */
    bool on_line;
    bool folded; /* it has children that are not laid out */
} TreeCell;

/* Fills `cells`, and returns the cursor's index. A small tree is laid out whole. Of a large one,
 * only the line in hand near the cursor is, with the start of each variation that leaves it, so
 * the work does not grow with the tree. */
int tree_lay_out(const Document *document, GArray *cells);

#endif
