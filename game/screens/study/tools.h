/* The controls of Study's Set up and Marks tabs. Each is taken from the top of the column. */
#ifndef GAME_SCREENS_STUDY_TOOLS_H
#define GAME_SCREENS_STUDY_TOOLS_H

#include "game/screens/frame.h"

void add_set_up_tools(Frame *frame, Rect *column);
void add_mark_tools(Frame *frame, Rect *column);

#endif
