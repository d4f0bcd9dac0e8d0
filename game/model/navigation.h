/* The window as a whole: which screen it shows, its dialog, the clipboard and quitting. */
#ifndef GAME_MODEL_NAVIGATION_H
#define GAME_MODEL_NAVIGATION_H

#include "game/model/app.h"

void navigation_apply(App *app, Action action);
/* What an action comes to while a dialog is open. An answer closes it. */
Action navigation_answer_dialog(App *app, Action action);

#endif
