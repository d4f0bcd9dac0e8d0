/* The Games page. */
#ifndef GAME_MODEL_GAMES_H
#define GAME_MODEL_GAMES_H

#include "game/model/app.h"

void games_enter(App *app);
void games_apply(App *app, Action action);
/* Takes the library over. */
void games_receive(App *app, GameLibrary *library);

#endif
