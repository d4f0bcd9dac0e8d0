/* The rule in a picture, where the move list will be once there are moves. */
#ifndef GAME_SCREENS_RULE_PRIMER_H
#define GAME_SCREENS_RULE_PRIMER_H

#include "game/screens/frame.h"

/* Returns false, and draws nothing, if it does not fit. */
bool draw_rule_primer(Frame *frame, Rect rect, Rule rule);

#endif
