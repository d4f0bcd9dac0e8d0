/* Live analysis. It follows the cursor, and in between fills in the graph of the line in hand. */
#ifndef GAME_MODEL_STUDY_ANALYSIS_H
#define GAME_MODEL_STUDY_ANALYSIS_H

#include "game/model/app.h"

/* Whether the AI can analyse under the study's rule and size. `ai` may be NULL. */
bool study_is_analyst(const App *app, const AiEntry *ai);
/* NULL if none can. */
const AiEntry *study_analyst(const App *app);
/* Why no engine may look at the position shown, or NULL. */
const char *study_advice_refusal(const App *app);
/* Black's, from 0 to 1, at that depth of the line in hand; or -1. */
double study_black_chance(const Study *study, int depth);

void study_analysis_apply(App *app, Action action);
void study_analysis_receive(App *app, unsigned id, const Candidates *candidates, bool finished);
/* After any change to the document. */
void study_analysis_follow_line(Study *study);
void study_analysis_settle(App *app);

#endif
