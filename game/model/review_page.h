/* The record in Review, where the player stands in it, and its analysis. */
#ifndef GAME_MODEL_REVIEW_PAGE_H
#define GAME_MODEL_REVIEW_PAGE_H

#include "engine/records/record.h"
#include "engine/review/review.h"
#include "game/model/effects.h"
#include "game/model/sentence.h"

typedef enum { LINE_NONE, LINE_BETTER, LINE_PROOF } ShownLine;

typedef struct {
    bool open;
    bool from_games; /* and goes back there */
    Replay *replay;  /* the page's own. The last one stays until another is opened. */
    NodeId cursor;   /* the node whose position is shown: one of the replay's */
    ShownLine line;  /* of the analysis, played on from there */
    char analyst[ID_SIZE];
    bool analysing, has_analysis;
    Review analysis;
} ReviewPage;

void review_page_stop_analysis(ReviewPage *page, Effects *effects);
void review_page_close(ReviewPage *page, Effects *effects);
/* Takes the replay over. The cursor stays on its node if that is in it, or goes to the end. */
void review_page_show(ReviewPage *page, Replay *replay);
/* To the position after so many moves, or the nearest that there is. */
void review_page_seek(ReviewPage *page, int step);

/* How many moves are shown. */
int review_page_step(const ReviewPage *page);
/* The whole game, and the game up to the step shown. */
const Game *review_page_game(const ReviewPage *page);
Game review_page_shown(const ReviewPage *page);
/* The mistake made by a move, or NULL. */
const Mistake *review_page_mistake(const ReviewPage *page, int move);
/* The move after which the round is proved lost, or 0. */
int review_page_losing_move(const ReviewPage *page);
/* The analysis's line that goes on from the step shown, or NULL. */
const ReviewLine *review_page_line(const ReviewPage *page);
bool review_page_can_play_on(const ReviewPage *page);
/* Only where the record names none. */
bool review_page_can_pick_rule(const ReviewPage *page);
/* "White won by resignation after move 41". */
Sentence review_page_outcome(const ReviewPage *page);
/* How long the last move shown took, or 0 if the record does not say. */
int review_page_thinking_ms(const ReviewPage *page);
/* At the step shown, for the player who ends the game with that colour; -1 if it is not known. */
int review_page_time_left_ms(const ReviewPage *page, Stone color);

#endif
