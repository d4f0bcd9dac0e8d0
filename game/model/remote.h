/* The online table, which mirrors a session's snapshots. */
#ifndef GAME_MODEL_REMOTE_H
#define GAME_MODEL_REMOTE_H

#include "game/model/app.h"

/* A session has been opened. */
void remote_begin(App *app);
void remote_update(App *app, const OnlineSnapshot *snapshot);
bool remote_awaits_guest(const App *app);
/* Whether leaving now would give a round up. */
bool remote_is_at_stake(const App *app);
/* If the action would do that, asks first and returns true. */
bool remote_asks_before(App *app, Action action);

#endif
