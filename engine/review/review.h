/* Why a round was won or lost: an AI's opinion of every position, and the solver's proofs.
 * These are facts; words.h has the sentences. */
#ifndef ENGINE_REVIEW_REVIEW_H
#define ENGINE_REVIEW_REVIEW_H

#include "engine/host/run/player.h"
#include "engine/records/replay.h"
#include "engine/review/reason.h"

enum {
    REVIEW_LINE_MAX = 64,
    REVIEW_MISTAKES_MAX = 64, /* past this, the slightest are left out, and the verdict says so */
    REVIEW_VERDICT_MAX = 10,
    KEY_MOMENTS_MAX = 3,
};

/* Both sides' moves in turn. */
typedef struct {
    int length;
    Point moves[REVIEW_LINE_MAX];
    bool cut; /* it goes on */
} ReviewLine;

typedef struct {
    NodeId node;
    Point move; /* that led here */
    Stone to_move;
    bool known;          /* false until the analysis gets here */
    Stone forced;        /* who is proved to win from here, or STONE_NONE */
    double black_chance; /* of winning; exactly 0 or 1 only when `forced` */
} ReviewPosition;

typedef enum {
    MISTAKE_SLIP,       /* in the AI's opinion, gave away much */
    MISTAKE_BLUNDER,    /* in the AI's opinion, gave away very much */
    MISTAKE_LOSING,     /* proved: it let the other side win by force */
    MISTAKE_MISSED_WIN, /* proved: there was a forced win, and this move was not seen to keep it */
} MistakeKind;

typedef struct {
    NodeId node;
    int move; /* counted from 1 */
    MistakeKind kind;
    bool foul;     /* the move is one */
    bool hopeless; /* the AI saw no hope before it either */
    /* To be played instead of the move, so on the position before it. Never empty: its first point
     * is the better move. */
    ReviewLine better;
} Mistake;

typedef enum {
    REMARK_LOST,           /* the move was a foul, or gave away the forced win that decided */
    REMARK_WON_FROM_START, /* of a set-up */
    REMARK_WON,            /* with the move */
    REMARK_DRAWN,
    REMARK_OPEN,      /* the moves end with nothing proved */
    REMARK_TURNED,    /* the loser's chance stayed small from the move on */
    REMARK_COSTLIEST, /* of the mistakes that no other remark names */
    REMARK_MISSED_WIN,
    REMARK_MORE_MISSED_WINS, /* count */
    REMARK_MORE_MISTAKES,    /* count: those that are not listed */
    REMARK_NO_MISTAKE,
} RemarkKind;

/* One statement of the verdict. */
typedef struct {
    RemarkKind kind;
    int move; /* that it is about, for a click to go to; 0 if none */
    int count;
} Remark;

/* What can be said for the move to play instead. */
typedef enum {
    ADVICE_NONE, /* there is no such move */
    ADVICE_BETTER,
    ADVICE_BEST_TRY,
    ADVICE_BLOCKS,
    ADVICE_BLOCKS_TOO_LATE, /* the position was proved lost already */
    ADVICE_WINS,
} Advice;

/* A mistake that the coach explains. */
typedef struct {
    int move; /* counted from 1 */
    Stone color;
    Point played, better;
    Advice advice;
    bool decisive; /* it is the move that lost */
    Reason reason;
    int percent_before, percent_after; /* the mover's chance */
    ReviewLine line;                   /* that shows why: see moment_line_start */
} Moment;

typedef struct {
    int count;
    int chief;                     /* the one to begin with */
    Moment items[KEY_MOMENTS_MAX]; /* in the order of play */
} KeyMoments;

typedef enum { REVIEW_RUNNING, REVIEW_DONE, REVIEW_FAILED } ReviewState;

/* Plain data, about 60 kB. While it runs, later snapshots may revise anything but a proof. */
typedef struct {
    ReviewState state;
    Problem problem; /* if it failed; what was found until then stays */
    int percent;     /* of the work */
    char analyst[ENTRY_NAME_SIZE];
    int size;
    int move_count;
    ReviewPosition positions[GAME_MOVES_MAX + 1]; /* [n] is after n moves */
    int mistake_count;
    Mistake mistakes[REVIEW_MISTAKES_MAX]; /* in the order of play */
    int mistakes_left_out;
    int lost_after;          /* the move after which the winner kept a forced win, or 0 */
    ReviewLine winning_line; /* the proof's line, to be played after that move */
    int verdict_count;       /* 0 until it is done */
    Remark verdict[REVIEW_VERDICT_MAX];
    KeyMoments moments[2]; /* Black's and White's; none until it is done */
} Review;

typedef struct ReviewJob ReviewJob;

/* Called on the job's thread whenever there is a newer snapshot, the last one included. */
typedef void (*ReviewWake)(void *context);

/* "slip", "blunder", "losing_move" or "missed_win". */
const char *mistake_kind_name(MistakeKind kind);
/* The mistake that the node's move is, or NULL. */
const Mistake *review_mistake_at(const Review *review, NodeId node);
/* Who made the move, which counts from 1. */
Stone review_mover(const Review *review, int move);
/* The colour's chance after so many moves. */
int review_percent(const Review *review, Stone color, int moves);
const KeyMoments *review_moments(const Review *review, Stone color);
/* How many moves come before its line, which follows a losing move and replaces any other. */
int moment_line_start(const Moment *moment);

/* Returns at once, and keeps neither `ai` nor `replay`. NULL if the AI cannot analyse this game.
 * `time_ms` is for the whole review; 0 means 70 ms a move, and at least 3 s. `wake` may be NULL. */
ReviewJob *review_start(const AiEntry *ai, const Replay *replay, int time_ms, ReviewWake wake,
                        void *context, Problem *problem);
/* Any thread, at any time. */
void review_snapshot(ReviewJob *job, Review *review);
/* Blocks until the job is done or has failed. */
void review_wait(ReviewJob *job);
/* Keeps a review that is done, in a folder that is made if need be. */
bool review_save(ReviewJob *job, const char *folder, Problem *problem);
/* False unless one of this game has been kept there, and is whole. */
bool review_load(const Replay *replay, const char *folder, Review *review);
/* Cancels the job if it is running. `wake` is not called after this returns. NULL is allowed. */
void review_free(ReviewJob *job);

#endif
