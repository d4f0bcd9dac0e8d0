/* Rounds between two seats. */
#ifndef ENGINE_RULES_MATCH_H
#define ENGINE_RULES_MATCH_H

#include "engine/rules/game.h"

#define OPPONENT_HUMAN "human"

enum { ID_SIZE = 33, ROUND_OPPONENTS_MAX = 8 };

/* Which seat opens each round. In turn, seat one opens the odd ones. */
typedef enum { OPENER_IN_TURN, OPENER_SEAT_ONE, OPENER_SEAT_TWO } Opener;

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
    Opener opener;
    Score earlier; /* the rounds before this one */
    Game round;
    RoundStamp stamp;
    int turn_ms; /* spent so far on the step in hand: whoever watches the clock adds to it */
    int take_backs;
    int opponent_count; /* everyone who has played a stone for seat two in this round */
    char opponents[ROUND_OPPONENTS_MAX][ID_SIZE];
} Match;

/* "in_turn", "seat_one" or "seat_two". */
const char *opener_id(Opener opener);
bool opener_parse(const char *text, Opener *opener);

/* Begins the round that follows `earlier`. */
void match_start(Match *match, Terms terms, Opener opener, Score earlier, const char *opponent,
                 RoundStamp stamp);
/* A first round on plain terms. */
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

/* As game_apply. */
MoveVerdict match_apply(Match *match, Event event);

/* Each of these returns false, and changes nothing, when the rules do not allow it. */
bool match_can_take_back(const Match *match);
bool match_take_back(Match *match);
bool match_can_restart(const Match *match);
/* The round keeps its set-up and its first events. */
bool match_restart(Match *match, int kept_events, RoundStamp stamp);
bool match_next_round(Match *match, RoundStamp stamp);

#endif
