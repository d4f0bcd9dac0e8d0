/* Lists in Study's sheets. Only the rows in sight are laid out, so a list can be of any length. */
#ifndef GAME_SCREENS_STUDY_ROWS_H
#define GAME_SCREENS_STUDY_ROWS_H

#include "game/screens/frame.h"

typedef struct {
    Rect rect; /* of them all */
    int first, end;
} Rows;

typedef struct {
    const char *id, *title, *detail; /* the texts may be a user's own */
    bool chosen, disabled, leads_on;
} Row;

/* Takes room for `count` from the column. */
Rows rows_take(const Gui *gui, Rect *column, int count);
/* Returns whether it was pressed. */
bool draw_row(Gui *gui, const Rows *rows, int index, Row row);

#endif
