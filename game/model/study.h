/* Review: stepping through a record, analysing it, and playing on from it. */
#ifndef GAME_MODEL_STUDY_H
#define GAME_MODEL_STUDY_H

#include "game/model/app.h"

void study_open(App *app, const Record *record);
void study_close(App *app);
/* The record up to the step shown. */
Game study_shown_round(const Study *study);
/* The mistake made by a move, or NULL. */
const Mistake *study_mistake(const Study *study, int move);
/* The move after which the round is proved lost, or 0. */
int study_losing_move(const Study *study);
/* The analysis's line that goes on from the step shown, or NULL. */
const ReviewLine *study_shown_line(const Study *study);

/* The AI that would analyse the record, or NULL if none can. */
const AiEntry *study_analyst(const App *app);
int study_analyst_count(const App *app);
/* A copy of a round that is still being played gets no analysis: that would suggest moves. */
bool study_is_live_round(const App *app);
bool study_can_play_on(const Study *study);

/* Ignores other actions. */
void study_apply(App *app, Action action);

#endif
