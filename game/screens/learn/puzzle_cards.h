/* The Learn page's cards for puzzles. */
#ifndef GAME_SCREENS_LEARN_PUZZLE_CARDS_H
#define GAME_SCREENS_LEARN_PUZZLE_CARDS_H

#include "game/screens/frame.h"

void draw_daily_card(Frame *frame, Rect rect);
void draw_missed_wins_card(Frame *frame, Rect rect);

#endif
