/* The three ways to run an AI. They pass its answers on unchecked: player.c is the judge. */
#ifndef ENGINE_HOST_RUN_BACKEND_H
#define ENGINE_HOST_RUN_BACKEND_H

#include "engine/host/run/fault.h"

/* Launch and Question hold no pointers, so they can cross to the child as they are. */
typedef struct {
    AiEntry ai;
    uint64_t max_memory;
    int size; /* of the first game, or 0 if that is not known yet */
} Launch;

typedef struct {
    Board board;
    Stone to_move;
    bool order_known;
    uint32_t turn_time_ms;
    uint32_t match_time_ms;
    uint64_t seed;
    int stone_count;
    FivelineStone stones[BOARD_MAX_POINTS];
} Question;

/* After a fault, only close is called. `launch` lives until then. start is given a fault that
 * already says FAULT_LOAD and that memory ran out. */
typedef struct {
    void *(*start)(const Launch *launch, const atomic_bool *stop, Fault *fault);
    bool (*move)(void *self, const Question *question, const atomic_bool *stop, Point *move,
                 Fault *fault);
    bool (*analyze)(void *self, const Question *question, const atomic_bool *stop,
                    EvaluationFn report, void *context, Fault *fault);
    void (*close)(void *self);
} Backend;

extern const Backend BACKEND_LOCAL;   /* a library in this process */
extern const Backend BACKEND_CHILD;   /* a library in fiveline-plugin-host */
extern const Backend BACKEND_GOMOCUP; /* a program; it has no analyze */

#endif
