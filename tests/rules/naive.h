/* The rules once more, slowly and straight from docs/rules.md, on lines as text: X is the colour in
 * question, O the other and . an empty point. It shares no code with engine/rules' scanner. */
#ifndef TESTS_RULES_NAIVE_H
#define TESTS_RULES_NAIVE_H

#include "engine/rules/story.h"

/* Threats, as sorted lines of text that two scanners can be compared by. */
typedef struct {
    int count;
    char items[256][64];
} Listing;

void listing_add(Listing *listing, const Threat *threats, int count);
void assert_listings_equal(Listing *a, Listing *b);

int naive_threats_on_line(const Board *board, Point through, int direction, Stone color,
                          Threat *threats);
int naive_threats_on_board(const Board *board, Stone color, Threat *threats);
int naive_threats_of_move(const Board *board, Point move, Threat *threats);
Shape naive_shape(const Threat *threats, int count);
/* Every stone that lies in five in a row. Returns how many. */
int naive_winning_stones(const Board *board, Point *stones);
int naive_deciding_move(const Game *round);

#endif
