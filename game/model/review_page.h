/* The record in Review, where the player stands in it, and its analysis. */
#ifndef GAME_MODEL_REVIEW_PAGE_H
#define GAME_MODEL_REVIEW_PAGE_H

#include "engine/records/record.h"
#include "engine/review/review.h"
#include "game/model/effects.h"
#include "game/model/sentence.h"

/* A line of the analysis, which is put on the board a stone at a time. */
typedef struct {
    ReviewLine moves;
    int start;    /* how many of the game's moves come before it */
    int stones;   /* how many of its own are shown; 0 if it is not */
    bool instead; /* it begins with a better move, and not with the answer to the one played */
} ShownLine;

typedef struct ReviewPage {
    bool open;
    bool from_games; /* and goes back there */
    Replay *replay;  /* the page's own. The last one stays until another is opened. */
    NodeId cursor;   /* the node whose position is shown: one of the replay's */
    ShownLine line;
    char analyst[ID_SIZE];
    bool analysing, has_analysis;
    Review analysis;
    Stone pupil;               /* whom the coach calls "you" */
    int moment;                /* which of their key moments it tells of */
    struct ReviewPage *parked; /* as it was when practice began there, or NULL */
} ReviewPage;

/* The player's colour in a round that was played here against somebody else, or STONE_NONE. */
Stone review_person(const Replay *replay);

/* With `recall`, an analysis that has been kept will do. */
void review_page_start_analysis(ReviewPage *page, Effects *effects, bool recall);
void review_page_stop_analysis(ReviewPage *page, Effects *effects);
void review_page_close(ReviewPage *page, Effects *effects);
/* Drops what was parked and, if `keep`, parks the open page. It must be closed next. */
void review_page_park(ReviewPage *page, bool keep);
/* Opens the parked page, if there is one. */
void review_page_resume(ReviewPage *page, Effects *effects);
void review_page_free(ReviewPage *page);
/* Takes the replay over. The cursor stays on its node if that is in it, or goes to the end. */
void review_page_show(ReviewPage *page, Replay *replay);
/* To the position after so many moves, or the nearest that there is. */
void review_page_seek(ReviewPage *page, int step);

/* How many moves are shown. */
int review_page_step(const ReviewPage *page);
/* The whole game, and the game up to the step shown, or as far as the line is. */
const Game *review_page_game(const ReviewPage *page);
Game review_page_shown(const ReviewPage *page);
/* The mistake made by a move, or NULL. */
const Mistake *review_page_mistake(const ReviewPage *page, int move);
/* The move after which the round is proved lost, or 0. */
int review_page_losing_move(const ReviewPage *page);
/* The line that is on the board, or NULL. */
const ShownLine *review_page_line(const ReviewPage *page);
/* The pupil's, of which there may be none; and the chosen one, or NULL. */
const KeyMoments *review_page_moments(const ReviewPage *page);
const Moment *review_page_moment(const ReviewPage *page);
/* Whether the board is at that moment. */
bool review_page_shows_moment(const ReviewPage *page);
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
