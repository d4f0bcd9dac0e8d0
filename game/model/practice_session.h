/* Practice: playing on from a position of a record, with no score and no clock. */
#ifndef GAME_MODEL_PRACTICE_SESSION_H
#define GAME_MODEL_PRACTICE_SESSION_H

#include "game/model/app.h"

/* The person takes the seat that is to act. */
void practice_session_begin(App *app, const Game *start);

#endif
