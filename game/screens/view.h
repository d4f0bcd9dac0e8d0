/* Interaction state: what the player is in the middle of. None of it is part of the game. */
#ifndef GAME_SCREENS_VIEW_H
#define GAME_SCREENS_VIEW_H

#include "game/model/action.h"
#include "game/toolkit/rect.h"

typedef enum { DEVICE_MOUSE, DEVICE_TOUCH } Device;

typedef enum { SCROLL_NONE, SCROLL_SIDE, SCROLL_PAGE, SCROLL_GAMES, SCROLL_COUNT } Scroll;

typedef enum {
    PRESS_NONE,
    PRESS_IGNORED,
    PRESS_CONTROL,
    PRESS_SLIDER,
    PRESS_SCROLL,
    PRESS_SCROLLBAR,
    PRESS_STONE,   /* plays when released on the same point */
    PRESS_PENDING, /* a fresh press on the pending stone: a tap plays it */
    PRESS_DRAG,    /* moves the pending stone, and never plays it */
} PressKind;

typedef struct {
    PressKind kind;
    Device device;
    Vec start;
    Action control;
    Point point;
    Scroll scroll;
    float scroll_start;
} Press;

typedef struct {
    Action focus;
    bool focus_visible;
    bool reveal_focus; /* scroll the focused control into sight */

    bool mouse_inside;
    Vec mouse;
    Action hover;
    Press press;
    Vec clicked; /* where and when a button was last released */
    int64_t clicked_at;

    bool has_pending;
    Point pending;
    bool offers_place; /* stays once needed, so that no other button slides under the finger */

    Point cursor;
    char typed[5]; /* room for a row that is too long, so that it is refused whole */

    float scroll[SCROLL_COUNT];

    /* What the view was last brought in step with. */
    unsigned position;
    int place, dialog;
    int board_size;
    Action followed;
} View;

#endif
