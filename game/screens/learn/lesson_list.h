/* The lessons on the Learn page, with those that are done ticked. */
#ifndef GAME_SCREENS_LEARN_LESSON_LIST_H
#define GAME_SCREENS_LEARN_LESSON_LIST_H

#include "game/screens/frame.h"

void add_lessons(Frame *frame, Rect *column);

#endif
