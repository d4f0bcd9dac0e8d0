/* The settings that change nothing in the match. */
#ifndef GAME_MODEL_PREFERENCES_H
#define GAME_MODEL_PREFERENCES_H

#include "game/model/app.h"

/* Ignores other actions. */
void preferences_apply(App *app, Action action);

#endif
