/* Practice: playing on from a position of a record, with no score and no clock. */
#ifndef GAME_MODEL_PRACTICE_SESSION_H
#define GAME_MODEL_PRACTICE_SESSION_H

#include "game/model/app.h"

#define PRACTICE_POLICY                                                                            \
    {                                                                                              \
        .undo = true, .kept_as = KIND_PRACTICE, .picks_level = true,                               \
        .reply_pause_ms = REPLY_PAUSE_MS                                                           \
    }

/* The person takes `color`, or with STONE_NONE the seat that is to act. `opponent` is an AI's id,
 * or NULL for the usual one. If it begins in Review, it ends there. */
void practice_session_begin(App *app, const Game *start, Stone color, const char *opponent);

/* For another kind of practice. */
Session *practice_begin(App *app, const SessionKind *kind, const Game *start, Stone color,
                        const char *opponent);
void practice_describe(const App *app, struct PlayWords *words);
void practice_left(App *app);

#endif
