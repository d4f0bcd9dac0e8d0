/* The player's rating, from rounds of the match against the ladder. */
#ifndef GAME_MODEL_RATING_H
#define GAME_MODEL_RATING_H

#include "game/model/app.h"

/* What the finished round on the board did to it. */
typedef struct {
    bool rated;
    int rating, change;
    int next_step; /* if it is time to move up; else 0 */
} RatedRound;

/* Rates the match's round once it is over, if one step played it all and nothing was taken back. */
void rating_count_round(App *app);
RatedRound rating_of_round(const App *app);
/* Clears all progress, or first asks whether to. */
void rating_reset_progress(App *app, bool asked);

#endif
