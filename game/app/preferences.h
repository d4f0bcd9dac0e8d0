/* The settings that change nothing in the match. */
#ifndef GAME_APP_PREFERENCES_H
#define GAME_APP_PREFERENCES_H

#include "game/app/app.h"

/* Ignores other actions. */
void preferences_apply(App *app, Action action);

#endif
