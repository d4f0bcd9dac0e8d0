/* Study: an analysis board with its own game tree. It never touches the match. */
#ifndef GAME_MODEL_STUDY_STUDY_H
#define GAME_MODEL_STUDY_STUDY_H

#include "game/model/app.h"

void study_init(Study *study);
void study_free(Study *study);

void study_apply(App *app, Action action);
void study_receive(App *app, const StudyMessage *message);
/* Brings what follows from the cursor up to date. */
void study_settle(App *app);
/* Closes what is in front, or else Study itself. */
void study_go_back(App *app);

#endif
