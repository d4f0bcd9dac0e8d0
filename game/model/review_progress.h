/* What a round's analysis adds to the player's progress. */
#ifndef GAME_MODEL_REVIEW_PROGRESS_H
#define GAME_MODEL_REVIEW_PROGRESS_H

#include "game/model/app.h"

/* Counts the kinds of its key moments and notes its missed wins, once for each round. Practice and
 * other people's games add nothing. */
void review_record_progress(App *app, const Replay *replay, const Review *review);

#endif
