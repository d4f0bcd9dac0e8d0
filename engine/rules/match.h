/* Rounds between two seats. A seat holds the score; its colour changes every round. */
#ifndef ENGINE_RULES_MATCH_H
#define ENGINE_RULES_MATCH_H

#include "engine/rules/game.h"

#define OPPONENT_HUMAN "human"

enum { ID_SIZE = 33, ROUND_OPPONENTS_MAX = 8 };

typedef enum { SEAT_ONE, SEAT_TWO } Seat;

typedef struct {
    int wins[2]; /* by Seat */
    int draws;
} Score;

typedef struct {
    uint64_t id;
    int64_t started; /* seconds since 1970 */
    uint64_t seed;
} RoundStamp;

typedef struct {
    char opponent[ID_SIZE]; /* seat two: OPPONENT_HUMAN or an AI's id */
    Score earlier;          /* the rounds before this one */
    Game round;
    RoundStamp stamp;
    int take_backs;
    int opponent_count; /* everyone who has played a stone for seat two in this round */
    char opponents[ROUND_OPPONENTS_MAX][ID_SIZE];
} Match;

void match_init(Match *match, int size, const char *opponent, RoundStamp stamp);
void match_set_opponent(Match *match, const char *opponent);
bool match_is_against_computer(const Match *match);

/* Counted from 1. */
int match_round_number(const Match *match);
Seat match_seat_of(const Match *match, Stone color);
Stone match_color_of(const Match *match, Seat seat);
/* The earlier rounds, and this one if it is decided. */
Score match_score(const Match *match);
/* Whether a new match would lose a score or a stone. */
bool match_has_progress(const Match *match);

MoveVerdict match_play(Match *match, Point point);

/* Each of these returns false, and changes nothing, when the rules do not allow it. */
bool match_can_take_back(const Match *match);
bool match_take_back(Match *match);
bool match_can_restart(const Match *match);
bool match_restart(Match *match, RoundStamp stamp);
bool match_next_round(Match *match, RoundStamp stamp);

#endif
