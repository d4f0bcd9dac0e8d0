/* A game is its terms, a start position and a list of events. All else in it is derived and kept
 * in step: read it freely, and change it only through these functions. Plain data: copy it. */
#ifndef ENGINE_RULES_GAME_H
#define ENGINE_RULES_GAME_H

#include "engine/rules/event.h"
#include "engine/rules/renju.h"
#include "engine/rules/terms.h"

typedef enum { RESULT_PLAYING, RESULT_BLACK, RESULT_WHITE, RESULT_DRAW } Result;

typedef enum {
    ENDING_NONE,
    ENDING_FIVE,
    ENDING_FOUL,
    ENDING_BOARD_FULL,
    ENDING_PASSES,
    ENDING_RESIGNATION,
    ENDING_AGREEMENT,
    ENDING_TIME,
    ENDING_FORFEIT,
} Ending;

typedef enum {
    MOVE_OK,
    MOVE_OFF_BOARD,
    MOVE_OCCUPIED,
    MOVE_AFTER_END,
    MOVE_WRONG_STEP, /* not what the opening asks for now */
    MOVE_OUTSIDE_AREA,
    MOVE_ALIKE_OFFER, /* an earlier offer, or its turn or mirror */
    MOVE_NOT_OFFERED,
    MOVE_BAD_COUNT,
    MOVE_TOO_MANY_PASSES,
    /* A person is refused these two. A record or an AI is not, so game_apply takes them. */
    MOVE_FORBIDDEN, /* a foul, which loses */
    MOVE_NO_PASSING,
} MoveVerdict;

enum {
    GAME_PASSES_MAX = 64,
    GAME_MOVES_MAX = BOARD_MAX_POINTS + GAME_PASSES_MAX,
    GAME_EVENTS_MAX = GAME_MOVES_MAX + 2 * OFFERS_MAX,
    LEGAL_EVENTS_MAX = BOARD_MAX_POINTS + 1,
    WINNING_STONES_MAX = DIRECTION_COUNT * (BOARD_MAX_SIZE - 1) + 1,
};

typedef struct {
    Terms terms;
    Seat opener; /* holds black until somebody swaps */
    Board start;
    Stone first_color;
    int event_count;

    Board board;
    Result result;
    Ending ending;
    Seat black_seat;
    int count; /* of moves: stones and passes, in colours that alternate */
    int pass_count;
    int stone_count;
    int time_left_ms[2]; /* by seat, at the last event */
    int stage;           /* of the opening */
    int offers_due;      /* once that is known */
    int offer_count;     /* they stay listed after the pick */
    Point offers[OFFERS_MAX];
    Point decisive; /* the stone that made the five or the foul */

    Point moves[GAME_MOVES_MAX]; /* a pass is POINT_PASS, which is off the board */
    Event events[GAME_EVENTS_MAX];
} Game;

/* Which seat must do what next. */
typedef struct {
    StepKind kind;
    Seat seat;
    Stone color; /* of the next stone, which in an opening need not be the seat's */
    bool in_opening;
    Area area;
    int left;          /* stones or offers that the seat puts down in a row, this one included */
    bool swap_follows; /* the other seat will then choose its colour, so an even position is best */
    bool may_pass;
    bool may_add_two;
    int offers_min, offers_max; /* that may be declared */
} Step;

#define POINT_PASS ((Point){-1, -1})

static inline bool point_is_pass(Point point)
{
    return point_equal(point, POINT_PASS);
}

/* "playing", "black", "white" or "draw". */
const char *result_name(Result result);
Stone result_winner(Result result);
Result result_won_by(Stone winner);
/* "none", "five", "foul", "board_full", "passes", "resignation", "agreement", "time", "forfeit". */
const char *ending_name(Ending ending);

/* The terms must be valid. */
void game_start(Game *game, Terms terms, Seat opener);
/* Plain terms, with seat one opening. */
void game_init(Game *game, int size);
/* Starts again from these stones, of the game's size. The opening is skipped. */
void game_set_up(Game *game, const Board *stones, Stone to_move);
bool game_has_set_up(const Game *game);

Step game_step(const Game *game);
/* The colour of the next stone. */
Stone game_to_move(const Game *game);
/* `index` counts from 0. */
Stone game_color_of_move(const Game *game, int index);
Seat game_seat_of(const Game *game, Stone color);
Stone game_color_of(const Game *game, Seat seat);
/* Exchanges the seats throughout the game, if need be, so that this one now holds the colour. */
void game_give_color(Game *game, Seat seat, Stone color);

/* What a person may do. */
MoveVerdict game_judge_event(const Game *game, Event event);
/* All that the seat to act may do, but for the endings. Returns how many. */
int game_legal_events(const Game *game, Event events[LEGAL_EVENTS_MAX]);
/* Changes nothing unless it returns MOVE_OK, which it does for a foul and for a pass under any rule
 * too. It leaves watching the clock to the caller, who applies EVENT_TIME_OUT. */
MoveVerdict game_apply(Game *game, Event event);

/* What a point means now: a stone, an offer or a pick. */
Event game_event_at(const Game *game, Point point);
/* game_judge_event and game_apply of that event. */
MoveVerdict game_judge(const Game *game, Point point);
MoveVerdict game_play(Game *game, Point point);

/* Takes back events until no more than `event_count` are left. */
void game_rewind(Game *game, int event_count);
/* Takes back move `count` + 1, if there is one, and every later event. */
void game_truncate(Game *game, int count);
/* The board after so many moves. */
Board game_board_after(const Game *game, int count);

/* Both return how many, which is 0 unless a five has won. */
int game_winning_runs(const Game *game, Run runs[DIRECTION_COUNT]);
int game_winning_stones(const Game *game, Point stones[WINNING_STONES_MAX]);
/* The foul that ended the game, if one did. */
FoulLines game_foul(const Game *game);

#endif
