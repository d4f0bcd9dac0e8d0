/* The card that follows a round. */
#ifndef GAME_SCREENS_RESULT_CARD_H
#define GAME_SCREENS_RESULT_CARD_H

#include "game/screens/frame.h"

typedef enum { CARD_NONE, CARD_OVER_BOARD, CARD_IN_PANEL } CardPlace;

bool result_card_has_risen(const App *app);
/* Call after draw_board. Sets frame->card if it goes over the board. */
CardPlace result_card_place(Frame *frame);
void draw_result_card(Frame *frame, Rect rect);
void add_result_card(Frame *frame, Rect *column);

#endif
