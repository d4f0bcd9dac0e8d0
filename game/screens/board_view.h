/* The board and what stands on it. */
#ifndef GAME_SCREENS_BOARD_VIEW_H
#define GAME_SCREENS_BOARD_VIEW_H

#include "engine/rules/story.h"
#include "game/screens/frame.h"

typedef struct {
    const Game *round;
    bool numbered;
    const Note *note; /* its stones are ringed; may be NULL */
    int64_t stone_at, ended_at;
} Scene;

/* Sets frame->board, which the other functions use. */
void draw_board(Frame *frame, Rect rect, const Scene *scene);
void draw_stone(Frame *frame, Point point, Stone color, float opacity);
void draw_stone_number(Frame *frame, Point point, Stone color, int number);
void draw_point_ring(Frame *frame, Point point, Ink ink);
/* The hover preview, the pending stone and the keyboard's cursor. */
void draw_aim(Frame *frame);

/* When the sweep that follows the last stone is over. */
int64_t sweep_end(const App *app);

#endif
