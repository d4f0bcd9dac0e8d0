/* The board of the session, and the panel that goes with it. */
#ifndef GAME_SCREENS_PLAY_SCREEN_H
#define GAME_SCREENS_PLAY_SCREEN_H

#include "game/screens/move_list.h"
#include "game/screens/result_card.h"
#include "game/screens/round_controls.h"

typedef struct {
    Aim aim;
    ResultCard card;
    RoundMenu menu;
    MoveList moves;
    Scroll panel;
    int panel_subject; /* what the panel began with when it was last laid out */
} PlayScreen;

void draw_play_screen(Frame *frame, PlayScreen *screen);
/* Returns whether it had a use for the input. */
bool play_screen_input(Frame *frame, PlayScreen *screen, const Input *input);

#endif
