/* One line of text that a person edits. */
#ifndef GAME_TOOLKIT_TEXT_FIELD_H
#define GAME_TOOLKIT_TEXT_FIELD_H

#include "game/toolkit/gui.h"

#define TEXT_FIELD_PADDING 12.0F

/* Offsets are in bytes. The text is always valid UTF-8, with no control characters but a text
 * area's line breaks and tabs. */
typedef struct TextField {
    GString *text;
    size_t caret, anchor; /* the selection lies between them */
    GString *preedit;     /* shown at the caret until an input method commits it */
    size_t preedit_caret;
    long max_characters;
    bool too_long;           /* the last insertion was refused whole */
    float scroll;            /* sideways; in a text area, of its first line from its top */
    struct TextLines *lines; /* only a text area has them */
} TextField;

void text_field_init(TextField *field, long max_characters);
void text_field_free(TextField *field);
void text_field_set(TextField *field, const char *text);

/* Draws it, with `placeholder` while it is empty. Returns whether Enter was pressed in it. */
bool text_field(Gui *gui, Rect rect, Node node, TextField *field, const char *placeholder);

/* Says so at the top of `rect` if the last insertion was too long. */
void text_field_warn(Gui *gui, Rect rect, const TextField *field);

/* The toolkit passes input on through these. The first returns whether it had a use for it. */
bool text_field_edit(Gui *gui, TextField *field, const Input *input);
void text_field_point(Gui *gui, const Node *node, const Input *input);

#endif
