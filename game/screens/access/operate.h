/* Does what a screen reader asks, through the same input as the keys. */
#ifndef GAME_SCREENS_ACCESS_OPERATE_H
#define GAME_SCREENS_ACCESS_OPERATE_H

#include "engine/os/desktop/outline.h"
#include "game/screens/ui.h"

/* As ui_input. The request names an item of `outline`, which may have left the frame since. */
Action ui_operate(Ui *ui, const Outline *outline, const ReaderRequest *request);

#endif
