/* Why a round was won or lost: an AI's opinion of every position, and the solver's proofs. */
#ifndef ENGINE_REVIEW_REVIEW_H
#define ENGINE_REVIEW_REVIEW_H

#include "engine/host/run/player.h"
#include "engine/rules/game.h"

enum {
    REVIEW_LINE_MAX = 64,
    REVIEW_MISTAKES_MAX = 64, /* past this, the slightest are left out */
    REVIEW_SENTENCE_SIZE = 200,
    REVIEW_VERDICT_MAX = 8,
};

/* Both sides' stones in turn. A longer line is cut short. */
typedef struct {
    int length;
    Point moves[REVIEW_LINE_MAX];
} ReviewLine;

typedef struct {
    bool known;          /* false until the analysis gets here */
    double black_chance; /* of winning; exactly 0 or 1 only when `forced` */
    Stone forced;        /* who is proved to win from here, or STONE_NONE */
} ReviewPosition;

typedef enum {
    MISTAKE_SLIP,       /* in the AI's opinion, gave away much */
    MISTAKE_BLUNDER,    /* in the AI's opinion, gave away very much */
    MISTAKE_LOSING,     /* proved: it let the other side win by force */
    MISTAKE_MISSED_WIN, /* proved: there was a forced win, and this move was not seen to keep it */
} MistakeKind;

typedef struct {
    int move; /* counted from 1 */
    MistakeKind kind;
    /* To be played instead of the move, so on the position after `move - 1` stones. Never empty:
     * its first point is the better move. */
    ReviewLine better;
    char text[REVIEW_SENTENCE_SIZE];
} Mistake;

typedef struct {
    int move; /* the move that it is about, for a click to go to; 0 if none */
    char text[REVIEW_SENTENCE_SIZE];
} ReviewSentence;

typedef enum { REVIEW_RUNNING, REVIEW_DONE, REVIEW_FAILED } ReviewState;

/* Plain data, about 60 kB. While it runs, later snapshots may revise anything but a proof. */
typedef struct {
    ReviewState state;
    Problem problem; /* if it failed; what was found until then stays */
    int percent;     /* of the work */
    int move_count;
    ReviewPosition positions[BOARD_MAX_POINTS + 1]; /* [n] is after n moves */
    int mistake_count;
    Mistake mistakes[REVIEW_MISTAKES_MAX]; /* in the order of play */
    int lost_after;          /* the move after which the round was lost by force, or 0 */
    ReviewLine winning_line; /* the proof's line, to be played after that move */
    int verdict_count;       /* 0 until it is done */
    ReviewSentence verdict[REVIEW_VERDICT_MAX];
} Review;

typedef struct ReviewJob ReviewJob;

/* Called on the job's thread whenever there is a newer snapshot, the last one included. */
typedef void (*ReviewWake)(void *context);

/* "slip", "blunder", "losing_move" or "missed_win". */
const char *mistake_kind_name(MistakeKind kind);

/* Returns at once, with copies of `ai` and `round`. NULL if the AI cannot analyse this round.
 * `time_ms` is for the whole review; 0 means 70 ms a move, and at least 3 s. `wake` may be NULL. */
ReviewJob *review_start(const AiEntry *ai, const Game *round, int time_ms, ReviewWake wake,
                        void *context, Problem *problem);
/* Any thread, at any time. */
void review_snapshot(ReviewJob *job, Review *review);
/* Blocks until the job is done or has failed. */
void review_wait(ReviewJob *job);
/* Cancels the job if it is running. `wake` is not called after this returns. NULL is allowed. */
void review_free(ReviewJob *job);

#endif
