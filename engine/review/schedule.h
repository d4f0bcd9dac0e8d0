/* A quick look at every position for the graph, then the proofs that the verdict needs, then a
 * longer look at each mistake, and further proofs in the time that is left. Each pass goes from
 * the last move back, so that what is known of later positions helps. */
#ifndef ENGINE_REVIEW_SCHEDULE_H
#define ENGINE_REVIEW_SCHEDULE_H

#include "engine/review/analyst.h"

void schedule_run(Analyst *analyst);

#endif
