/* The bar over Study's board, and the line under it. */
#ifndef GAME_SCREENS_STUDY_STATUS_H
#define GAME_SCREENS_STUDY_STATUS_H

#include "game/screens/frame.h"

void draw_study_status(Frame *frame, Rect bar, Rect line);

#endif
