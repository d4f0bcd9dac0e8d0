/* What every screen is laid out with: the toolkit, the model to read, and a way to answer. */
#ifndef GAME_SCREENS_FRAME_H
#define GAME_SCREENS_FRAME_H

#include "game/model/app.h"
#include "game/toolkit/containers.h"
#include "game/toolkit/controls.h"

typedef struct {
    Gui *gui;
    const App *app;
    Action action;            /* what the player has just asked for */
    struct BoardFacts *facts; /* NULL in a picture */
} Frame;

typedef struct {
    Button button;
    Action action;
} ActionButton;

/* Each sets the frame's action when a button is pressed, and returns whether one was. */
bool action_button(Frame *frame, Rect rect, ActionButton spec);
bool action_row(Frame *frame, Rect rect, const ActionButton *buttons, int count);
bool action_segments(Frame *frame, Rect rect, const ActionButton *choices, int count, int chosen);
/* The same in a column, where long labels get more rows. Use these wherever there is a column. */
bool add_action_button(Frame *frame, Rect *column, ActionButton spec);
bool add_action_row(Frame *frame, Rect *column, const ActionButton *buttons, int count, float gap);
bool add_action_segments(Frame *frame, Rect *column, const ActionButton *choices, int count,
                         int chosen, float gap);
float action_rows_height(Gui *gui, float width, const ActionButton *buttons, int count);

/* The surface that stands for a side. STONE_NONE gives a plain panel. */
StyleRole side_style(Stone color);
void draw_stone_icon(Frame *frame, Vec center, float side, Stone color);

#endif
