/* Who plays, and on what board: modes, levels, new matches and watching. */
#ifndef GAME_MODEL_SETUP_H
#define GAME_MODEL_SETUP_H

#include "game/model/app.h"

/* Starts the match that the settings ask for, or resumes `saved` and asks if they differ. */
void setup_resume(App *app, const Match *saved);
/* Brings the settings in line with the match. */
void setup_follow_match(App *app);
void setup_new_match(App *app, int size, const char *opponent);
/* Call when the catalog has changed: the chosen level may have come or gone. */
void setup_check_opponent(App *app);
/* The level last chosen if it can play the size, or else another that can, or NULL. */
const AiEntry *setup_usable_level(const App *app, int size);
void setup_suggest_watched(App *app);
/* Ignores actions that are not about these things. */
void setup_apply(App *app, Action action);

#endif
