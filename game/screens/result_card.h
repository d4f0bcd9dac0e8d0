/* The card that follows a round. It stays in the panel, so it never hides the board. */
#ifndef GAME_SCREENS_RESULT_CARD_H
#define GAME_SCREENS_RESULT_CARD_H

#include "game/model/play_words.h"
#include "game/screens/frame.h"

typedef struct {
    bool lowered;
    int64_t ended_at; /* of the round that `lowered` is about */
} ResultCard;

/* Whether its time has come, be it raised or lowered. Asks for a frame at that time. */
bool result_card_is_due(Frame *frame, ResultCard *card);
/* Lowered, it is one row: Play again, and the way to raise it. */
void add_result_card(Frame *frame, Rect *column, ResultCard *card, const PlayWords *words,
                     bool compact);

#endif
