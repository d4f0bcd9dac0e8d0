/* Makes a frame's tree into the outline that screen readers are shown. A dialog hides what is
 * behind it, the text within a control describes it, and the board becomes a grid. */
#ifndef GAME_SCREENS_ACCESS_OUTLINER_H
#define GAME_SCREENS_ACCESS_OUTLINER_H

#include "engine/os/desktop/outline.h"
#include "game/screens/ui.h"

typedef struct {
    Outline outline;
    GArray *items, *indexes;
    GStringChunk *strings;
} OutlineStore;

typedef struct {
    GHashTable *ids; /* by an item's parent, role and name in the tree */
    OutlineStore stores[2];
    int latest;
} Outliner;

void outliner_init(Outliner *outliner);
void outliner_free(Outliner *outliner);
/* The outline lasts until the second after it is made. `scale` is the window's units to a point.
 * The caller fills in `active`, `left` and `top`. */
Outline *outliner_make(Outliner *outliner, const Ui *ui, float scale);

#endif
