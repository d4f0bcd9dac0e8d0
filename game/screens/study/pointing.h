/* Choosing a point of the study's board: by mouse, by finger, or by typing its name. */
#ifndef GAME_SCREENS_STUDY_POINTING_H
#define GAME_SCREENS_STUDY_POINTING_H

#include "game/screens/board_view.h"

#define STUDY_BOARD_ID "study.board"

typedef struct {
    BoardGeometry board; /* as last drawn */
    Point pressed;
    bool other_side;  /* Shift was down */
    bool has_pending; /* a point that waits for a second tap */
    Point pending;
    unsigned version; /* the study's, when it was chosen */
    char typed[5];
} Pointing;

/* Makes the board a control, and shows what a click would put on it. */
void draw_pointing(Frame *frame, Pointing *pointing, const BoardView *view);
void pointing_pointer(Frame *frame, Pointing *pointing, const Input *input);
/* Returns whether it had a use for the key. */
bool pointing_key(Frame *frame, Pointing *pointing, const Input *input);

#endif
