/* A board on the screen, and what stands on it. */
#ifndef GAME_SCREENS_BOARD_VIEW_H
#define GAME_SCREENS_BOARD_VIEW_H

#include "engine/rules/story.h"
#include "game/screens/frame.h"

typedef struct {
    int size;
    Rect rect;
    Vec origin; /* the top left point */
    float cell;
} BoardGeometry;

typedef struct {
    Gui *gui;
    const Look *look;
    BoardGeometry geometry;
    struct BoardFacts *facts; /* notes what is drawn; may be NULL */
} BoardView;

typedef struct {
    const Game *game;
    bool numbered;
    const Note *note; /* its stones are ringed; may be NULL */
    int64_t stone_at, ended_at;
} Scene;

Vec board_position(const BoardGeometry *board, Point point);
/* The nearest point, which may be off the board. */
Point board_point_near(const BoardGeometry *board, Vec at);

/* Where an arrow key leads, which may be off the board. */
Point point_towards(Point from, Key arrow);

/* The empty board, with its coordinates. It is in board_surface.c. */
BoardView draw_board(Frame *frame, Rect rect, int size);
void draw_scene(const BoardView *view, const Scene *scene);

/* The width of the grid's lines. */
float line_pixels(const BoardView *view);
float stone_side(const BoardView *view);
/* The row and the column, `extra` pixels wider than the grid's lines. */
void draw_lines_through(const BoardView *view, Point point, float extra, Rgba color);
void draw_stone(const BoardView *view, Point point, Stone color, float opacity);
/* Readies a stone for a number or a mark, and returns the ink to draw that in. */
Rgba draw_stone_backing(const BoardView *view, Point point, Stone color);
void draw_stone_number(const BoardView *view, Point point, Stone color, int number);
void draw_point_ring(const BoardView *view, Point point, Ink ink);
void draw_point_cross(const BoardView *view, Point point);
void draw_board_cursor(const BoardView *view, Point point);

/* When the sweep that follows the last stone is over. */
int64_t sweep_end(const App *app);

#endif
