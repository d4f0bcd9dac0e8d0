/* Controls. Each draws itself and says which action it stands for. A "column" is the room left
 * below what has been laid out so far; the add_ functions take their place from its top. */
#ifndef GAME_SCREENS_WIDGETS_H
#define GAME_SCREENS_WIDGETS_H

#include "game/screens/strings.h"
#include "game/screens/text.h"

typedef enum { STYLE_PLAIN, STYLE_PRIMARY, STYLE_QUIET, STYLE_SELECTED } Style;

typedef enum {
    ICON_NONE,
    ICON_FIRST,
    ICON_PREVIOUS,
    ICON_NEXT,
    ICON_LAST,
    ICON_CLOSE,
    ICON_CHECK,
    ICON_MINUS,
    ICON_PLUS,
} Icon;

typedef struct {
    const char *label;
    Action action;
    Style style;
    bool disabled;
    Icon icon; /* in place of the label */
} Button;

void draw_panel(Frame *frame, Rect rect);
void draw_icon(Frame *frame, Vec center, Icon icon, Rgba color);
void draw_stone_icon(Frame *frame, Vec center, float side, Stone color);
void draw_focus(Frame *frame, Rect rect, Action action);

/* A button's face and control, without a label. Returns the colour for its text. */
Rgba button_face(Frame *frame, Rect rect, Button button);
void button(Frame *frame, Rect rect, Button spec);
/* Side by side: of equal width if that fits their labels, and otherwise in proportion. */
void button_row(Frame *frame, Rect rect, const Button *buttons, int count);
/* Choices on one track. `disabled` and STYLE_SELECTED are honoured. */
void segmented(Frame *frame, Rect rect, const Button *choices, int count);
void slider(Frame *frame, Rect rect, Action action, int value, int max, int step);

Rect add_row(Rect *column);
void add_heading(Frame *frame, Rect *column, const char *text);
void add_paragraph(Frame *frame, Rect *column, const char *text, Font font, Ink ink);
void add_switch(Frame *frame, Rect *column, const char *label, Action action, bool on);
/* A value between a minus and a plus, which send `action` with a value of -1 or 1. */
void add_stepper(Frame *frame, Rect *column, const char *label, const char *value, Action action);

/* What is added to the returned column, until scroll_end, scrolls inside `rect`. */
Rect scroll_begin(Frame *frame, Scroll scroll, Rect rect);
void scroll_end(Frame *frame, Rect column);

#endif
