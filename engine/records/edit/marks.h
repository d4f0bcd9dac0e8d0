/* Letters and shapes on the points of one node. */
#ifndef ENGINE_RECORDS_EDIT_MARKS_H
#define ENGINE_RECORDS_EDIT_MARKS_H

#include "engine/records/edit/history.h"

typedef enum {
    MARK_NONE,
    MARK_TRIANGLE,
    MARK_SQUARE,
    MARK_CIRCLE,
    MARK_CROSS,
    MARK_LABEL,
} MarkShape;

/* By point, as Board.cells. A label lasts until the tree next changes, and has its escapes. */
typedef struct {
    uint8_t shapes[BOARD_MAX_POINTS]; /* never MARK_LABEL: a point can have both */
    const char *labels[BOARD_MAX_POINTS];
} Marks;

void marks_read(const GameTree *tree, NodeId node, Marks *marks);
/* In place of whatever the point had. `label` is plain text, for MARK_LABEL. */
void marks_put(History *history, NodeId node, Point point, MarkShape shape, const char *label);
void marks_clear(History *history, NodeId node);
/* The first of A, B… Z, AA, AB… or of 1, 2… that the node lacks. To be freed. */
char *marks_next_label(const Marks *marks, bool number);

#endif
