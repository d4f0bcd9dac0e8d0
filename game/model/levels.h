/* Which AIs can play on given terms. A level's id is an AI's, or that of a step of the ladder. */
#ifndef GAME_MODEL_LEVELS_H
#define GAME_MODEL_LEVELS_H

#include "engine/learn/ladder.h"
#include "game/model/app.h"

/* The AI that plays the level, or NULL. */
const AiEntry *level_ai_of(const App *app, const char *id);
/* Its step of the ladder, or 0: options may have taken a bundled AI off it. */
int level_step(const App *app, const char *id);
/* Such as "Sharp" or "Master 6", in the player's language. */
Sentence level_title(const App *app, const char *id);
/* Whether the option decides which step of the ladder its AI plays. */
bool level_option_tempers(const AiEntry *ai, const AiOption *option);

/* If not, `why` (or NULL) says so. `ai` may be NULL, which cannot. */
bool level_can_play(const AiEntry *ai, Terms terms, Problem *why);
/* The level's AI if it can, or NULL. */
const AiEntry *level_find(const App *app, const char *id, Terms terms);
/* The level last chosen if it can, or else another that can, or NULL. */
const char *level_suggest(const App *app, Terms terms);
/* The level that a player means by choosing this AI. */
const char *level_meant_by(const App *app, const AiEntry *ai);
/* Seats a person for OPPONENT_HUMAN, or else that level. */
void level_seat(const App *app, Session *session, Seat seat, const char *id);

#endif
