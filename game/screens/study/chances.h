/* How a candidate's chance is coloured and worded, on the board and in the panel alike. */
#ifndef GAME_SCREENS_STUDY_CHANCES_H
#define GAME_SCREENS_STUDY_CHANCES_H

#include "game/screens/frame.h"

/* `shortfall` runs from 0, for the best move, to 1. */
Style chance_style(const Gui *gui, float shortfall);
Style candidate_style(const Gui *gui, const Candidates *candidates, int index);
/* "71%", or "W3" for a win in three moves, on a stone of that size. */
const char *candidate_token(Gui *gui, const Evaluation *evaluation, float side);
/* "71%", or "Win 3". */
const char *candidate_chance(Gui *gui, const Evaluation *evaluation);

#endif
