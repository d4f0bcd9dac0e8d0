/* One match of the API, as a plain value: all that the database keeps of it. Each ticket holds one
 * seat of its game, which the wire counts from 1. */
#ifndef ENGINE_NET_SERVER_HOSTED_MATCH_H
#define ENGINE_NET_SERVER_HOSTED_MATCH_H

#include "engine/net/api.h"
#include "engine/net/player_name.h"
#include "engine/os/network/socket.h"
#include "engine/rules/match.h"

#define AI_SEAT SEAT_TWO
#define NO_DEADLINE INT64_MAX

enum { TICKET_COUNT = 2, MATCH_NAME_SIZE = 17 };

/* The values of these three are stored: add to their ends only. */
typedef enum {
    ACT_NONE,
    ACT_OK,
    ACT_MALFORMED,
    ACT_NOT_YOUR_TURN,
    ACT_OCCUPIED,
    ACT_AFTER_END,
    ACT_FOUL,
    ACT_WRONG_STEP,
    ACT_OUTSIDE_AREA,
    ACT_ALIKE_OFFER,
    ACT_NOT_OFFERED,
    ACT_BAD_COUNT,
    ACT_TOO_MANY_PASSES,
    ACT_COUNT
} ActResult;

typedef enum { PRESENCE_UNSEEN, PRESENCE_SEEN, PRESENCE_WATCHING, PRESENCE_COUNT } Presence;

typedef enum { REMATCH_UNDECIDED, REMATCH_WANTED, REMATCH_DECLINED, REMATCH_COUNT } Rematch;

typedef struct {
    ActResult last_act;
    Presence presence;
    Rematch rematch;
    bool wants_draw;
    char name[PLAYER_NAME_SIZE];
} TicketHolder;

typedef struct {
    int64_t id;
    char name[MATCH_NAME_SIZE];         /* the matchId */
    char opponent[ID_SIZE];             /* the AI that plays AI_SEAT, or "" */
    char creator[SOCKET_ADDRESS_MAX];   /* an address group */
    bool awaits_players;                /* the clocks stand until both tickets have been used */
    int64_t revision;                   /* grows with each change that a watcher can see */
    int number;                         /* 1, and one more for each rematch */
    int64_t started_ms;                 /* since 1970 */
    Score earlier;                      /* the matches before this one */
    TicketHolder holders[TICKET_COUNT]; /* by seat */
    int threat_plies[STONE_WHITE + 1];  /* by colour: its last ply that made a threat, or 0 */
    /* In the server's uptime, which stands still while it is down. */
    int64_t step_began_ms;
    int64_t now_ms; /* when this copy was made; not stored */
    Game game;
} HostedMatch;

static inline bool hosted_match_is_over(const HostedMatch *match)
{
    return match->game.ending != ENDING_NONE;
}

/* `match` has its names and `now_ms`, and is otherwise zero. */
void hosted_match_begin(HostedMatch *match, Terms terms, Seat opener);
/* The next between the same tickets, which the other seat opens. */
void hosted_match_begin_next(HostedMatch *match);

bool hosted_match_is_turn_of(const HostedMatch *match, Seat seat);
bool hosted_match_awaits_ai(const HostedMatch *match);

bool hosted_match_clock_runs(const HostedMatch *match);
/* With the present step counted. An AI's clock runs only while it thinks, not while it waits for a
 * worker, so that time is added by whoever runs it. */
int hosted_match_time_left_ms(const HostedMatch *match, Seat seat);
/* The uptime at which the seat to act runs out of time, or NO_DEADLINE. */
int64_t hosted_match_deadline(const HostedMatch *match);

/* What a ticket's holder asks for. The result is also kept as the
 * holder's last. */
ActResult hosted_match_act(HostedMatch *match, Seat seat, Event event);
/* An event that game_apply takes. */
void hosted_match_apply(HostedMatch *match, Event event);
void hosted_match_note_presence(HostedMatch *match, Seat seat, Presence presence);

/* Each returns whether anything changed. */
bool hosted_match_answer_rematch(HostedMatch *match, Seat seat, Rematch answer);
/* True offers a draw or accepts one, and false takes any offer away. */
bool hosted_match_answer_draw(HostedMatch *match, Seat seat, bool wanted);
bool hosted_match_set_name(HostedMatch *match, Seat seat, const char *name);

bool hosted_match_rematch_is_agreed(const HostedMatch *match);

#endif
