/* What the rule and the opening add to a board: the allowed area, offers and fouls. */
#ifndef GAME_SCREENS_RULE_MARKS_H
#define GAME_SCREENS_RULE_MARKS_H

#include "game/screens/board_view.h"

/* Shades where the next stone may not go. Call it before the stones are drawn. */
void draw_allowed_area(const BoardView *view, const Game *game);
/* Offered fifth moves, and the foul that ended the game. */
void draw_rule_marks(const BoardView *view, const Game *game);
void draw_forbidden_points(const BoardView *view, const Game *game);
/* The lines that make a black stone at `point` a foul, if it is one. */
void draw_foul(const BoardView *view, const Board *board, Point point);

#endif
