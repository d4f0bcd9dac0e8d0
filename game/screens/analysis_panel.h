/* Review's analysis: who stood better, the verdict and the mistakes. */
#ifndef GAME_SCREENS_ANALYSIS_PANEL_H
#define GAME_SCREENS_ANALYSIS_PANEL_H

#include "game/screens/frame.h"

void add_graph(Frame *frame, Rect *column);
/* The verdict, and both sides' mistakes. */
void add_findings(Frame *frame, Rect *column);

#endif
