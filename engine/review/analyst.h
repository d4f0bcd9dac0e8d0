/* The work of a review: asking the AI and the solver, within a time for the whole. */
#ifndef ENGINE_REVIEW_ANALYST_H
#define ENGINE_REVIEW_ANALYST_H

#include "engine/review/findings.h"

typedef struct {
    Findings findings;
    Player *player;
    const atomic_bool *stop;
    bool failed;
    Fault fault;
    int time_ms;
    int64_t started_ms;
    /* Called whenever the findings have changed. */
    void (*publish)(void *context);
    void *context;
    Review draft; /* the latest judgement of the findings */
} Analyst;

int64_t analyst_now_ms(void);
/* Cancelled, or the AI has failed. */
bool analyst_has_stopped(const Analyst *analyst);
/* What remains until `percent` of the time has gone; 0 once it has stopped. */
int analyst_time_left(const Analyst *analyst, int percent);

/* Stores the AI's opinion of a position that is still in play. */
bool analyst_evaluate(Analyst *analyst, const Game *position, int time_ms, Finding *finding);
/* Makes `move` the best of the position after `moves`, and its worth what the AI sees after it. */
void analyst_prefer(Analyst *analyst, int moves, Point move, int time_ms);

#endif
