/* The engine's switch and its lines, and the graph of the line in hand. */
#ifndef GAME_SCREENS_STUDY_ANALYSIS_CARD_H
#define GAME_SCREENS_STUDY_ANALYSIS_CARD_H

#include "game/screens/frame.h"

/* Takes it from the top of the column. */
void add_analysis_card(Frame *frame, Rect *column);
/* The candidate whose row is pointed at or has the focus, or -1. */
int pointed_candidate(Frame *frame);
void draw_chance_graph(Frame *frame, Rect rect);

#endif
