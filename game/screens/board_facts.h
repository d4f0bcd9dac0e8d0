/* What the frame's board shows, noted while it is drawn, so that it can be told in words. */
#ifndef GAME_SCREENS_BOARD_FACTS_H
#define GAME_SCREENS_BOARD_FACTS_H

#include "game/screens/board_view.h"

typedef struct BoardFacts {
    /* The frame. The rest holds only if `drawn`. */
    bool drawn;
    int place; /* the index in the tree of the node that came next */
    BoardGeometry geometry;
    Board stones;
    Point last;                          /* POINT_PASS if there is none */
    int16_t numbers[BOARD_MAX_POINTS];   /* on an empty point, of a move that is only shown */
    const char *notes[BOARD_MAX_POINTS]; /* such as "forbidden" */
    struct Aim *aim;                     /* if stones are played on it */

    /* What lasts between frames. */
    Point cursor; /* an Aim's, where there is one */
    bool cursor_shown;
} BoardFacts;

/* Each does nothing for a board that is only a picture, whose view has no facts. */
void facts_begin(const BoardView *view);
void facts_note_stones(const BoardView *view, const Board *stones, Point last);
void facts_note_number(const BoardView *view, Point point, int number);
/* The text must last as long as the frame. */
void facts_note(const BoardView *view, Point point, const char *text);

/* Whether there is a board, with no dialog over it. */
bool facts_in_reach(const BoardFacts *facts, const Tree *tree);
/* The control that takes the board's input, or NULL. */
const Node *facts_control(const BoardFacts *facts, const Tree *tree);

#endif
