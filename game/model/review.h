/* Review: stepping through a record, analysing it, and playing on from it. */
#ifndef GAME_MODEL_REVIEW_H
#define GAME_MODEL_REVIEW_H

#include "game/model/app.h"

/* The AI that would analyse the record, or NULL if none can. */
const AiEntry *review_analyst(const App *app);
const AiEntry *review_analyst_for(const App *app, Terms terms);
int review_analyst_count(const App *app);
/* Not for a copy of a round that is being played without hints: that would suggest moves. */
bool review_can_analyse(const App *app);

/* Of the session's finished round, as the games folder will have it. */
Replay *review_replay_of(const Session *session);
/* Takes the replay. The player's own round is analysed without being asked for. */
void review_open(App *app, Replay *replay);
void review_apply(App *app, Action action);
void review_receive_analysis(App *app, const Review *analysis);
void review_receive_refusal(App *app, const char *cause);

#endif
