/* What the AI and the solver have found so far. The review is drawn from it. */
#ifndef ENGINE_REVIEW_STUDY_H
#define ENGINE_REVIEW_STUDY_H

#include "engine/review/review.h"

/* Below this chance the AI sees no hope. */
#define HOPELESS 0.05

typedef struct {
    /* The AI's opinion, for the side to move. */
    bool evaluated;
    double chance;
    int win_in;
    ReviewLine best;
    bool checked; /* searched again, for longer, because the move played looked like a mistake */

    Stone forced;
    ReviewLine proof;
    /* The move played allowed a forced win, and none was found after the first move of `best`. */
    bool has_defence;
} Finding;

typedef struct {
    Game round;
    char analyst[ENTRY_NAME_SIZE];
    Finding findings[BOARD_MAX_POINTS + 1]; /* [n] is after n moves */
} Study;

static inline bool finding_can_escape(const Finding *finding)
{
    return finding->has_defence && finding->chance > HOPELESS;
}

ReviewLine line_from(const Point *moves, int length);
/* `first`, then `rest`. */
ReviewLine line_after(Point first, const ReviewLine *rest);

void study_init(Study *study, const Game *round, const char *analyst);
Game study_position(const Study *study, int moves);
/* Who is proved to win after so many moves; STONE_NONE also outside the round. */
Stone study_forced(const Study *study, int moves);

/* Fills in the positions, the mistakes and the move that lost. */
void study_judge(const Study *study, Review *review);
/* The mover's chance before a move, less that after it. `move` counts from 1. */
double review_cost_of(const Review *review, int move);
/* The move after which the loser's chance stayed small, if that came before the proofs; or 0. */
int review_turning_move(const Review *review);
/* Fills in the verdict of a review that has been judged. */
void study_conclude(const Study *study, Review *review);
void study_describe_mistake(const Study *study, const Review *review, Mistake *mistake);

#endif
