/* Shared by the tests and benchmarks of records. */
#ifndef TESTS_RECORDS_SUPPORT_H
#define TESTS_RECORDS_SUPPORT_H

#include "engine/rules/random.h"
#include "engine/rules/round.h"

/* Random legal moves, until there are `length` or the round has ended. */
static inline Round random_round(Random *random, int size, int length)
{
    Round round;
    round_init(&round, size);
    while (round.count < length && round.result == RESULT_PLAYING)
        round_play(&round, (Point){random_below(random, size), random_below(random, size)});
    return round;
}

#endif
