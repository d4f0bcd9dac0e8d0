/* Online play, which mirrors the connection's snapshots. */
#ifndef GAME_MODEL_ONLINE_SESSION_H
#define GAME_MODEL_ONLINE_SESSION_H

#include "engine/net/online.h"
#include "game/model/app.h"

/* The last snapshot, or NULL unless the session that has the board is online. */
const OnlineSnapshot *online_session_snapshot(const App *app);
/* What is to become of the match, if its connection is closed now. */
OnlineParting online_session_parting(const App *app);

/* Returns false if there is none. */
bool online_copy_invitation(App *app);
void online_session_apply(App *app, Action action);
/* A connection has been opened, in place of any other. */
void online_session_begin(App *app, bool resumed);
void online_session_receive(App *app, const OnlineSnapshot *snapshot);

#endif
