/* Choosing a point: with the mouse, by a stone that waits for a second tap, or by keys. */
#ifndef GAME_SCREENS_AIM_H
#define GAME_SCREENS_AIM_H

#include "game/screens/board_view.h"

#define BOARD_ID "board"

typedef enum {
    GRIP_NONE,
    GRIP_STONE,   /* plays when released on the same point */
    GRIP_PENDING, /* a fresh press on the pending stone: a tap plays it */
    GRIP_DRAG,    /* moves the pending stone, and never plays it */
} Grip;

typedef struct Aim {
    BoardGeometry board; /* as last drawn */
    Grip grip;
    Point gripped;
    bool has_pending;
    Point pending;
    bool offers_place; /* stays once needed, so that no other button slides under the finger */
    Point cursor;
    char typed[5];     /* room for a row that is too long, so that it is refused whole */
    unsigned position; /* the model's, as last seen */
} Aim;

/* Drops what the player was in the middle of, if the game has moved on. */
void aim_follow(Aim *aim, const App *app);
/* Makes the board a control, and draws the preview, the pending stone or the cursor. */
void draw_aim(Frame *frame, Aim *aim, const BoardView *view);

void aim_move_to(Aim *aim, Point point);
void aim_pointer(Frame *frame, Aim *aim, const Input *input);
/* Returns whether it had a use for the key. */
bool aim_key(Frame *frame, Aim *aim, const Input *input);
/* For when the board takes no keys. The round may have ended while a point was being typed, and
 * then the Enter after its name must press nothing. Returns whether this is that Enter. */
bool aim_key_without_board(Aim *aim, const Input *input);
/* Whether the player's step is a button's, and no point's. */
bool aim_awaits_choice(const App *app);

#endif
