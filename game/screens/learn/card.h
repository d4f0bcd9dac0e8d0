/* A card at the top of the Learn page: a small board, a few words and a button. */
#ifndef GAME_SCREENS_LEARN_CARD_H
#define GAME_SCREENS_LEARN_CARD_H

#include "game/screens/frame.h"

typedef struct {
    const char *id;
    const char *title, *line, *detail; /* the last two may be NULL */
    const Board *board;                /* or NULL for an empty one */
    ActionButton button;
} LearnCard;

/* The height that a card of this width wants. */
float learn_card_height(float width);
void learn_card(Frame *frame, Rect rect, LearnCard card);

#endif
