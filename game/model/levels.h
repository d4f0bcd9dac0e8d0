/* Which AIs can play on given terms. */
#ifndef GAME_MODEL_LEVELS_H
#define GAME_MODEL_LEVELS_H

#include "game/model/app.h"

/* If not, `why` (or NULL) says so. `ai` may be NULL, which cannot. */
bool level_can_play(const AiEntry *ai, Terms terms, Problem *why);
/* The AI with that id if it can, or NULL. */
const AiEntry *level_find(const App *app, const char *id, Terms terms);
/* The level last chosen if it can, or else another that can, or NULL. */
const AiEntry *level_suggest(const App *app, Terms terms);
/* Seats a person for OPPONENT_HUMAN, or else that AI. */
void level_seat(const App *app, Session *session, Seat seat, const char *id);

#endif
