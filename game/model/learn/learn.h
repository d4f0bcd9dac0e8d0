/* The Learn page. What it offers is loaded when it is first opened. */
#ifndef GAME_MODEL_LEARN_LEARN_H
#define GAME_MODEL_LEARN_LEARN_H

#include "game/model/app.h"

void learn_enter(App *app);
void learn_apply(App *app, Action action);
/* Closes the page and its exercise, once the player has gone to another board. */
void learn_settle(App *app);

#endif
