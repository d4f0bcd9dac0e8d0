/* Shared by the tests and benchmarks of records. */
#ifndef TESTS_RECORDS_SUPPORT_H
#define TESTS_RECORDS_SUPPORT_H

#include "engine/rules/game.h"
#include "engine/rules/random.h"

/* Random legal moves, until there are `length` or the round has ended. */
static inline Game random_round(Random *random, int size, int length)
{
    Game round;
    game_init(&round, size);
    while (round.count < length && round.result == RESULT_PLAYING)
        game_play(&round, (Point){random_below(random, size), random_below(random, size)});
    return round;
}

#endif
