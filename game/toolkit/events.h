/* Input, judged against the tree of the last frame. */
#ifndef GAME_TOOLKIT_EVENTS_H
#define GAME_TOOLKIT_EVENTS_H

#include "game/toolkit/gui.h"

/* A press that strays no further than this is a tap. */
#define TAP_SLOP 10.0F

/* Returns false for what belongs to a canvas: a gesture that began on one, or the wheel over one.
 */
bool gui_pointer(Gui *gui, const Input *input);
/* Keys and text for the text field that has the focus. Returns whether it took them. */
bool gui_edit(Gui *gui, const Input *input);
/* What keys do by default: move the focus, press, slide and scroll. */
void gui_key(Gui *gui, const Input *input);

#endif
