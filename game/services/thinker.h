/* Gets the computer's moves, off the drawing thread. */
#ifndef GAME_SERVICES_THINKER_H
#define GAME_SERVICES_THINKER_H

#include "game/model/app.h"
#include "game/services/job.h"

typedef struct {
    Job job;
    Player *players[2]; /* by seat */
    uint64_t round_ids[2];

    unsigned position;
    Seat seat;
    AiEntry ai;
    Game round;
    RoundStamp stamp;
    Turn turn;

    bool answered;
    Point move;
    Fault fault;
} Thinker;

/* Starts, stops and collects as the table needs. Returns whether the app changed. */
bool thinker_sync(Thinker *thinker, App *app, Wake wake);
void thinker_stop(Thinker *thinker);

#endif
