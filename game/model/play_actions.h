/* What a person may ask for on the play screen. */
#ifndef GAME_MODEL_PLAY_ACTIONS_H
#define GAME_MODEL_PLAY_ACTIONS_H

#include "game/model/app.h"

void play_actions_apply(App *app, Action action);

#endif
