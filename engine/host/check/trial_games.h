/* Trials that reach the positions of real play, on the trial's terms. Each leaves a finding. */
#ifndef ENGINE_HOST_CHECK_TRIAL_GAMES_H
#define ENGINE_HOST_CHECK_TRIAL_GAMES_H

#include "engine/host/check/trial.h"

/* A game with each colour, against an opponent that only blocks. */
bool trial_whole_games(Trial *trial);
/* A position with each number of stones, since a strong AI's games are short. */
bool trial_every_count(Trial *trial);

#endif
