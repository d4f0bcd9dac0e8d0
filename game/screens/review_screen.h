/* Review: a finished game, move by move. */
#ifndef GAME_SCREENS_REVIEW_SCREEN_H
#define GAME_SCREENS_REVIEW_SCREEN_H

#include "game/screens/board_view.h"
#include "game/screens/move_list.h"

typedef struct {
    Scroll panel;
    bool shows_details; /* in place of the board, where there is little room under it */
    Scroll details;
    bool shows_all; /* what the coach keeps out of the way */
    bool browsing;  /* the player last stepped through the game, rather than chose a moment */
    int subject;    /* of the coach's card, when that was last brought into sight */
    MoveList moves;
    bool picks_rule;
    Popup rules;
} ReviewScreen;

void draw_review_screen(Frame *frame, ReviewScreen *screen);
/* Returns whether it had a use for the input. */
bool review_screen_input(Frame *frame, ReviewScreen *screen, const Input *input);

#endif
