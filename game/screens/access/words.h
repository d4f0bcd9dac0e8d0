/* The board and the tree's nodes, in words for a screen reader. Each adds to `words`. */
#ifndef GAME_SCREENS_ACCESS_WORDS_H
#define GAME_SCREENS_ACCESS_WORDS_H

#include "game/screens/board_facts.h"

/* Parts it from what comes before, so that a voice pauses there. An empty one adds nothing. */
void words_add_sentence(GString *words, const char *text);
void words_add_detail(GString *words, const char *text);

/* "H8, Black, move 3" */
void words_of_point(GString *words, const BoardFacts *facts, Point point);
/* "Black at H8" */
void words_of_stone(GString *words, const Board *board, Point point);
void words_of_last_move(GString *words, const BoardFacts *facts);
/* The stones on each of the four lines through the cursor, in their order. */
void words_of_lines(GString *words, const BoardFacts *facts);
/* Every stone, and then every point that is marked. */
void words_of_board(GString *words, const BoardFacts *facts);

/* Its label and value. */
void words_of_node(GString *words, const Node *node);
/* The text within a node, other than in its controls, that does not repeat its own. */
void words_within(GString *words, const Tree *tree, int index);

#endif
