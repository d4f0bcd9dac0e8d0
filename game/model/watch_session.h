/* Watching two AIs play on the match's terms, and the page on which they are picked. */
#ifndef GAME_MODEL_WATCH_SESSION_H
#define GAME_MODEL_WATCH_SESSION_H

#include "game/model/app.h"

void watch_page_enter(App *app);
void watch_session_apply(App *app, Action action);

#endif
