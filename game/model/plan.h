/* How a match is to be played, apart from who takes seat two. */
#ifndef GAME_MODEL_PLAN_H
#define GAME_MODEL_PLAN_H

#include "engine/store/settings.h"

enum { SEAT_NAME_SIZE = SETTINGS_NAME_SIZE };

typedef struct MatchPlan {
    Terms terms;
    Opener opener;
    char names[2][SEAT_NAME_SIZE]; /* by Seat; empty for "You" or "Seat one" */
} MatchPlan;

MatchPlan plan_of_settings(const Settings *settings);
/* Returns false if a name is too long. That one stays as it was. */
bool plan_to_settings(const MatchPlan *plan, Settings *settings);
/* Names do not count. */
bool plan_fits_match(const MatchPlan *plan, const Match *match);

#endif
