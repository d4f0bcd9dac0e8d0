/* A text field of several lines, which wraps and scrolls. */
#ifndef GAME_TOOLKIT_TEXT_AREA_H
#define GAME_TOOLKIT_TEXT_AREA_H

#include "game/toolkit/text_field.h"

typedef struct {
    TextField field;
    Scroll scroll;
    size_t shown_caret; /* it is scrolled to only when it moves */
} TextArea;

/* Free its field with text_field_free. */
void text_area_init(TextArea *area, long max_characters);
/* Draws it, with `placeholder` while it is empty. */
void text_area(Gui *gui, Rect rect, Node node, TextArea *area, const char *placeholder);

#endif
