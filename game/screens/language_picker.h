/* The row of Settings that names the language, and the list that it opens. */
#ifndef GAME_SCREENS_LANGUAGE_PICKER_H
#define GAME_SCREENS_LANGUAGE_PICKER_H

#include "game/screens/frame.h"

typedef struct {
    bool open;
    Popup popup;
} LanguagePicker;

void add_language_row(Frame *frame, Rect *column, LanguagePicker *picker);
/* If it is open. Call it after all that it covers. */
void draw_language_picker(Frame *frame, LanguagePicker *picker);

#endif
