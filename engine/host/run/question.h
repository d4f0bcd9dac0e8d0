/* What an AI is asked, and what it answers. */
#ifndef ENGINE_HOST_RUN_QUESTION_H
#define ENGINE_HOST_RUN_QUESTION_H

#include "engine/host/run/evaluation.h"

#include <stdatomic.h>

/* As turn_time_ms, for player_evaluate alone. */
#define TURN_UNTIL_STOPPED UINT32_MAX

typedef struct {
    const Game *game; /* for stones whose order is unknown, one that game_set_up has made */
    /* For this one event. On a clock the host shortens it, so that the time lasts. */
    uint32_t turn_time_ms;
    /* What the seat has left, if the caller knows better than the game does; otherwise 0. */
    uint32_t match_time_ms;
    uint64_t seed;
    /* NULL, or a flag that another thread may set. The call then returns within about 200 ms, with
     * the best move so far or FAULT_STOPPED. */
    const atomic_bool *stop;
} Turn;

typedef struct {
    Event event;           /* game_apply takes it; spent_ms is the caller's to fill */
    bool by_host;          /* the AI left this step to the host: tell the players so */
    int excused_ms;        /* of the time that it took, what should not count against it */
    Evaluation evaluation; /* of a move, which starts the line; that is empty if it gave none */
} Decision;

/* A turn with no pointers, so that it can cross to the child as it is. */
typedef struct {
    Game game; /* not over */
    uint32_t turn_time_ms;
    uint32_t match_time_ms; /* 0 if there is no clock */
    int extra_ms;           /* allowed on top, for warming up; the AI is not told */
    uint64_t seed;
    int lines; /* that live analysis wants; 0 in any other question */
} Question;

/* Fits the time to the clock, if the game has one. */
void question_pose(Question *question, const Turn *turn);

#endif
