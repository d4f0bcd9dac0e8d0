/* Controls. Each draws itself, joins the tree, and returns what has just been done to it. */
#ifndef GAME_TOOLKIT_CONTROLS_H
#define GAME_TOOLKIT_CONTROLS_H

#include "game/toolkit/label.h"
#include "game/toolkit/shapes.h"

enum { NONE_PRESSED = -1 };

typedef struct {
    const char *id;
    const char *label;
    StyleRole style;
    bool disabled;
    Icon icon; /* drawn in place of the label, which still names the button */
} Button;

Rect add_row(Rect *column);

bool button(Gui *gui, Rect rect, Button spec);
/* The width that shows the whole label. */
float button_width(const Gui *gui, Button spec);
/* Whether the label shows whole at this width and the usual height, on one line or two. */
bool button_fits(Gui *gui, float width, Button spec);
/* These return the index of the one pressed. Buttons share a row equally if their labels allow,
 * and otherwise in proportion. */
int button_row(Gui *gui, Rect rect, const Button *buttons, int count);
int segmented(Gui *gui, Rect rect, const Button *choices, int count, int chosen);
/* The same two in a column, where they take more rows if their labels need them. */
int add_button_row(Gui *gui, Rect *column, const Button *buttons, int count, float gap);
int add_segments(Gui *gui, Rect *column, const Button *choices, int count, int chosen, float gap);
float button_rows_height(Gui *gui, float width, const Button *buttons, int count);
/* Segments in as few rows as show each label on one line. */
int add_choices(Gui *gui, Rect *column, const Button *choices, int count, int chosen);

/* Returns whether it has been moved, and then sets `position`. */
bool slider(Gui *gui, Rect rect, Node node, int *position);
/* A slider that its owner draws. */
bool slider_area(Gui *gui, Rect rect, Node node, int *position);

/* A labelled row. `hint` explains it, and may be empty. */
typedef struct {
    const char *id;
    const char *label;
    const char *hint;
} Field;

/* Returns whether it has been flipped. */
bool add_switch(Gui *gui, Rect *column, Field field, bool on);
/* A value between a minus and a plus. Returns -1, 1 or 0. */
int add_stepper(Gui *gui, Rect *column, Field field, const char *value, bool can_lower,
                bool can_raise);
bool add_slider(Gui *gui, Rect *column, Field field, const char *value, Range range, int *position);

#endif
