/* What the player has achieved. Read it freely, and change it through these functions.
 *
 * A day is a local date, counted from 1 January 1970. An id is a word: it is cut to fit
 * PROGRESS_ID_SIZE, and '_' stands for a space. A list that is full drops its oldest entry. */
#ifndef ENGINE_LEARN_PROGRESS_H
#define ENGINE_LEARN_PROGRESS_H

#include "engine/learn/glicko.h"
#include "engine/rules/board.h"

#include <glib.h>

enum {
    PROGRESS_ID_SIZE = 32,
    PROGRESS_FIRST_RATING = 800,
    PROGRESS_RATING_MAX = 5000,
    PROGRESS_COUNT_MAX = 100000000,
    PROGRESS_STEPS_MAX = 32,
    PROGRESS_HISTORY_MAX = 500,
    PROGRESS_LESSONS_MAX = 200,
    PROGRESS_MISTAKES_MAX = 64,
    PROGRESS_REVIEWED_MAX = 200,
    PROGRESS_SOLVED_MAX = 3000,
    PROGRESS_FAILED_MAX = 300,
    PROGRESS_MISSED_WINS_MAX = 50,
};

typedef struct {
    int day, rating;
} RatingPoint;

typedef struct {
    Glicko now;
    GArray *history; /* of RatingPoint: one after each result */
} Rating;

typedef struct {
    int wins, losses, draws;
} StepResults;

typedef struct {
    char id[PROGRESS_ID_SIZE];
    int count; /* of a kind of mistake, or of failures at a puzzle */
    int due;   /* the day on which a failed puzzle comes back */
} ProgressEntry;

typedef struct {
    Board board; /* with its size and rule */
    Stone to_move;
    int due; /* the day from which it is offered */
} MissedWin;

typedef struct {
    Rating playing, puzzles;
    StepResults steps[PROGRESS_STEPS_MAX]; /* step 1 is first */
    uint64_t last_rated_round;
    int daily_done; /* the last day whose puzzle was solved, or 0 */
    /* Of ProgressEntry, oldest first. */
    GArray *lessons, *mistakes, *reviewed, *solved, *failed;
    GArray *missed_wins; /* of MissedWin, oldest first */
} Progress;

void progress_init(Progress *progress);
void progress_free(Progress *progress);

/* Rounded. */
int rating_value(const Rating *rating);
/* NULL if the list has no such id. */
ProgressEntry *progress_find(const GArray *list, const char *id);

/* Rates a round against a step of the ladder. `score` is 1, 0.5 or 0. */
void progress_add_round(Progress *progress, uint64_t round, int step, int step_rating, double score,
                        int day);

void progress_finish_lesson(Progress *progress, const char *id);

/* True the first time that it is asked of a round, so that its mistakes are counted once. */
bool progress_first_review(Progress *progress, uint64_t round);
void progress_add_mistake(Progress *progress, const char *kind);

/* Only the first attempt at a puzzle moves the rating, and none does if `rating` is 0. A failed
 * puzzle is due after as many days as it has been failed, up to a week. */
void progress_add_attempt(Progress *progress, const char *id, int rating, bool solved, int day);

/* Due at once. Returns false if it is there already. */
bool progress_add_missed_win(Progress *progress, const Board *board, Stone to_move, int day);
/* A solved one leaves the list, and a failed one is due the next day. */
void progress_retry_missed_win(Progress *progress, const Board *board, Stone to_move, bool solved,
                               int day);

#endif
