/* Try again: practice from just before a key moment, in which the new move is judged. */
#ifndef GAME_MODEL_RETRY_SESSION_H
#define GAME_MODEL_RETRY_SESSION_H

#include "engine/review/attempt.h"
#include "game/model/app.h"

typedef struct {
    Moment moment;
    int judged;       /* the number of the move that `attempt` is about, or 0 */
    unsigned request; /* for its verdict, until that has come; else 0 */
    Attempt attempt;
} Retry;

/* `start` is the position before the moment's move. `opponent` is an AI's id, or NULL. */
void retry_session_begin(App *app, const Game *start, const Moment *moment, const char *opponent);
/* NULL unless a move that is on the board awaits its verdict. */
const Retry *retry_session_waiting(const App *app);
void retry_session_receive(App *app, unsigned request, const Attempt *attempt);

#endif
