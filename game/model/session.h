/* A session is a game, a controller for each seat, and a policy. Each kind of play is one file,
 * which defines a SessionKind; no other code asks which kind it has. */
#ifndef GAME_MODEL_SESSION_H
#define GAME_MODEL_SESSION_H

#include "engine/host/run/evaluation.h"
#include "engine/records/record.h"
#include "game/model/plan.h"

#include <glib.h>

enum { REPLY_PAUSE_MS = 320 };

struct App;
struct PlayWords;

typedef enum { CONTROLLER_PERSON, CONTROLLER_AI, CONTROLLER_REMOTE } ControllerKind;

typedef struct {
    ControllerKind kind;
    char ai[ID_SIZE];          /* a level: see levels.h */
    char name[SEAT_NAME_SIZE]; /* may be empty: see session_name */
} Controller;

typedef struct {
    bool undo;           /* take back and restart */
    bool scored;         /* else playing again returns to the start position */
    bool hints;          /* the round may be analysed while it is played */
    bool resumed;        /* saved at every change, for the next start */
    RecordKind kept_as;  /* in the games folder; KIND_OTHER keeps nothing */
    bool concessions;    /* resigning, and a draw by agreement unless an AI plays */
    bool picks_level;    /* choosing a mode or level changes seat two, rather than leaving */
    bool pauses;         /* even with no clock */
    bool shows_thoughts; /* each AI's score, depth and line */
    bool remote_clock;   /* somebody else keeps the time, and says when it has run out */
    int reply_pause_ms;  /* an AI's step waits this long, so that the eye can follow */
} SessionPolicy;

/* Any of the functions may be NULL. */
typedef struct {
    SessionPolicy policy;
    int ai_screen; /* the Screen on which its AIs are chosen */
    /* Gets a person's legal event, in place of the game. */
    void (*submit)(struct App *app, Event event);
    /* May change an AI's step, or return false to keep it waiting. */
    bool (*vet_answer)(const struct App *app, Event *answer);
    void (*play_again)(struct App *app);
    void (*offer_draw)(struct App *app);
    /* What leaving or quitting now would cost, or NULL if there is no need to ask. */
    const char *(*stake)(const struct App *app, bool quitting);
    void (*close)(struct App *app);
    /* The player has chosen to leave it, and it has closed. */
    void (*left)(struct App *app);
    /* Amends the usual words. */
    void (*describe)(const struct App *app, struct PlayWords *words);
} SessionKind;

/* What an AI said of a move. */
typedef struct {
    uint64_t round_id;
    int event_count;       /* after the move; 0 if there has been none */
    Evaluation evaluation; /* the line is empty if it said nothing */
} Thought;

typedef struct {
    const SessionKind *kind;
    void *state; /* the kind's own; freed with the session */
    Match match;
    Controller seats[2];
    Thought thoughts[2]; /* by Seat; read them with session_thought */
    int given_events;    /* those of the start position, which cannot be taken back */
    bool paused;
    bool on_hold;    /* no person may act until the kind says so */
    bool unattended; /* there is no opponent yet to concede to */
    bool clock_runs; /* a remote clock */
    bool has_unconfirmed;
    Point unconfirmed; /* a stone that has been submitted, and is not on the board yet */
    GSList *restarted; /* of Match: rounds that a restart put away, the latest first */
} Session;

/* All that the games folder needs, once the session has moved on. */
typedef struct {
    RecordKind kind;
    Match match;
    bool has_you;
    char names[2][SEAT_NAME_SIZE];
} FinishedRound;

/* Two people, until others are seated. */
void session_init(Session *session, const SessionKind *kind, const Match *match);
void session_free(Session *session);
void session_seat(Session *session, Seat seat, ControllerKind kind, const char *ai,
                  const char *name);

/* The id of the level in a seat, or NULL. */
const char *session_ai(const Session *session, Seat seat);
/* Whether seat one is the only person at this window. */
bool session_has_you(const Session *session);
/* "You", "Seat two", "Sharp" and so on. */
const char *session_name(const Session *session, Seat seat);
/* Of the seat's last move in this round, or NULL. */
const Thought *session_thought(const Session *session, Seat seat);
bool session_is_over(const Session *session);
Stone session_winner(const Session *session);
/* Whether the next step is that of a controller of this kind. */
bool session_awaits(const Session *session, ControllerKind kind);

bool session_can_take_back(const Session *session);
/* Whether taking back would bring back the round from before a restart. */
bool session_can_undo_restart(const Session *session);
bool session_can_restart(const Session *session);
bool session_can_pause(const Session *session);
bool session_can_resign(const Session *session);
bool session_can_offer_draw(const Session *session);

void session_take_back(Session *session);
void session_restart(Session *session, RoundStamp stamp);
void session_next_round(Session *session, RoundStamp stamp);

/* Pauses a round on a clock, for a player who is only now coming back to it. */
void session_hold_clock(Session *session);
int session_time_left_ms(const Session *session, Seat seat);
bool session_time_is_low(const Session *session, Seat seat);

void session_finished_round(const Session *session, FinishedRound *round);

#endif
