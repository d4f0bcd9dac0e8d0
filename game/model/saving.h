/* Has the match, settings, progress and finished rounds written, and tries until they are. */
#ifndef GAME_MODEL_SAVING_H
#define GAME_MODEL_SAVING_H

#include "game/model/app.h"

void save_match(App *app);
void save_settings(App *app);
void save_progress(App *app);
/* For a change that the player did not ask for, and would not miss. */
void save_settings_in_passing(App *app);
/* Puts the session's finished round into the games folder, or takes it out again. */
void save_round(App *app, const Session *session);
void save_withdrawal(App *app, const Session *session);

/* Asks for an attempt at all that is waiting. */
void saving_attempt(App *app);
/* Returns whether the player sees a change. */
bool saving_receive(App *app, const Problem *failures, int count);
/* Quits once all is written, or asks if it cannot be. */
void saving_quit(App *app);
/* What the last attempt at the write came to, for the player. */
Sentence saving_failure(const Write *write);
/* The settings as they should be on disk. */
void saving_settings(const App *app, Settings *settings);

#endif
