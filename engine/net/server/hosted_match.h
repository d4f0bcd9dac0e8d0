/* One match of the API, as a plain value: all that the database keeps of it. */
#ifndef ENGINE_NET_SERVER_HOSTED_MATCH_H
#define ENGINE_NET_SERVER_HOSTED_MATCH_H

#include "engine/net/api.h"
#include "engine/rules/game.h"

/* Slots count from 0 here and from 1 on the wire. */
enum { SLOT_COUNT = 2, AI_SLOT = 1, OPPONENT_ID_MAX = 33, MATCH_NAME_MAX = 17 };

/* The values of these four are stored: add to their ends only. */
typedef enum {
    MATCH_END_NONE,
    MATCH_END_FIVE,
    MATCH_END_BOARD_FULL,
    MATCH_END_LEAVE,
    MATCH_END_FORFEIT,
    MATCH_END_COUNT
} MatchEnd;

typedef enum {
    ACT_NONE,
    ACT_OK,
    ACT_MALFORMED,
    ACT_NOT_YOUR_TURN,
    ACT_OCCUPIED,
    ACT_AFTER_END,
    ACT_COUNT
} ActResult;

typedef enum { PRESENCE_UNSEEN, PRESENCE_SEEN, PRESENCE_WATCHING, PRESENCE_COUNT } Presence;

typedef enum { REMATCH_UNDECIDED, REMATCH_WANTED, REMATCH_DECLINED, REMATCH_COUNT } Rematch;

typedef struct {
    ActResult last_act;
    Presence presence;
    Rematch rematch;
    int threat_ply; /* this slot's last ply that made a threat, or 0 */
} Slot;

typedef struct {
    int64_t id;
    char name[MATCH_NAME_MAX];      /* the matchId */
    char opponent[OPPONENT_ID_MAX]; /* the AI that plays AI_SLOT, or "" */
    int64_t revision;               /* grows with each change that a watcher can see */
    int number;                     /* 1, and one more for each rematch */
    int black_slot;
    Game round;
    MatchEnd ending;
    Stone winner;
    Slot slots[SLOT_COUNT];
} HostedMatch;

static inline int slot_other(int slot)
{
    return 1 - slot;
}

/* Starts the first match, or the next between the same tickets. */
void hosted_match_begin(HostedMatch *match, int black_slot);

Stone hosted_match_color(const HostedMatch *match, int slot);
bool hosted_match_is_turn_of(const HostedMatch *match, int slot);
bool hosted_match_awaits_ai(const HostedMatch *match);

/* The point must be on the board. The result is also kept as the slot's last. */
ActResult hosted_match_play(HostedMatch *match, int slot, Point point);

/* Each returns whether anything changed. */
bool hosted_match_give_up(HostedMatch *match, int slot, MatchEnd ending);
bool hosted_match_note_presence(HostedMatch *match, int slot, Presence presence);
bool hosted_match_answer_rematch(HostedMatch *match, int slot, Rematch answer);

bool hosted_match_rematch_is_agreed(const HostedMatch *match);

#endif
