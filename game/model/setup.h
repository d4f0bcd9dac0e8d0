/* The match, which is the session that is saved: its terms, its mode and its level. */
#ifndef GAME_MODEL_SETUP_H
#define GAME_MODEL_SETUP_H

#include "game/model/app.h"

/* The match as it is now, for a page that offers to change it. */
MatchPlan setup_plan(const App *app);
/* The terms on which a level would be chosen now. */
Terms setup_level_terms(const App *app);

/* Starts the match that the settings ask for, or resumes `saved`, which may be NULL. */
void setup_start(App *app, const Match *saved);
/* Asks about a saved match that differs from the settings, once it is in sight. */
void setup_settle(App *app);
/* Takes the catalog over. The chosen level may have come or gone. */
void setup_receive_catalog(App *app, Catalog *catalog);
/* The player has set the AI's strength by its options, which then count for more than a step. */
void setup_follow_options(App *app, const AiEntry *ai);
void setup_apply(App *app, Action action);

#endif
