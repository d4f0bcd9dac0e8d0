/* A game's moves, each with the shape that it made. */
#ifndef GAME_SCREENS_MOVE_LIST_H
#define GAME_SCREENS_MOVE_LIST_H

#include "game/screens/frame.h"

/* Less than this is not worth showing. */
#define MOVE_LIST_MIN 64.0F

typedef struct {
    Scroll scroll;
    int followed;      /* the move that was last brought into sight */
    float top, height; /* its place in the list then, and the room to show that */
} MoveList;

typedef struct {
    const Game *game;
    int current;              /* counted from 1 */
    const ReviewPage *review; /* or NULL; with one, moves can be pressed and mistakes are named */
} Moves;

/* Such as "blunder", or NULL if that move was none. */
const char *mistake_name(const ReviewPage *review, int move);

/* What it takes to show them all. */
float move_list_height(const Gui *gui, float width, Moves moves);
void draw_move_list(Frame *frame, Rect rect, MoveList *list, Moves moves);

#endif
