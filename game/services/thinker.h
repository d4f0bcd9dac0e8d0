/* Gets the computer's steps, off the drawing thread. */
#ifndef GAME_SERVICES_THINKER_H
#define GAME_SERVICES_THINKER_H

#include "engine/host/run/player.h"
#include "game/services/port.h"

typedef struct {
    Job job;
    bool queued; /* a request waits for the stale one to end */
    unsigned queued_position;
    Player *players[2]; /* by seat */
    uint64_t round_ids[2];

    unsigned position;
    AiEntry ai;
    Game round;
    RoundStamp stamp;
    Turn turn;
    bool explains; /* an AI that gives no score with its move is asked for its analysis */

    bool answered;
    Decision decision;
    Fault fault;
} Thinker;

/* Does nothing if the model has left that position since it asked. */
void thinker_ask(Thinker *thinker, const Port *port, unsigned position);
/* Does not wait. */
void thinker_interrupt(Thinker *thinker);
void thinker_collect(Thinker *thinker, const Port *port);
void thinker_stop(Thinker *thinker);

#endif
