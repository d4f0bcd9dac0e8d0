/* What the player changes in the study: moves, set-ups, marks, comments and the tree's shape. */
#ifndef GAME_MODEL_STUDY_EDITING_H
#define GAME_MODEL_STUDY_EDITING_H

#include "game/model/app.h"

void study_edit(App *app, Action action);
/* Adds moves in turn after the cursor, the side to move first, as part of the edit in hand.
 * Returns the last one's node. */
NodeId study_add_moves(Document *document, const Point *moves, int count);
/* Adds a game of plain moves as a line from the root. False if it is anything more, or does not
 * fit the board. */
bool study_merge(Document *document, const Collection *collection);

#endif
