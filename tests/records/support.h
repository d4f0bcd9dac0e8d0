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

static inline Terms random_terms(Random *random)
{
    for (;;) {
        Terms terms = {(Rule)random_below(random, RULE_COUNT),
                       random_below(random, 2)
                           ? BOARD_DEFAULT_SIZE
                           : BOARD_MIN_SIZE +
                                 random_below(random, BOARD_MAX_SIZE - BOARD_MIN_SIZE + 1),
                       (Opening)random_below(random, OPENING_COUNT),
                       random_below(random, 2) ? (Clock){0} : (Clock){300000, 2500}};
        if (terms_are_valid(terms))
            return terms;
    }
}

/* Any terms, perhaps a set-up, timed events of every kind, and any ending. */
static inline Game random_game(Random *random)
{
    Game game;
    game_start(&game, random_terms(random), (Seat)random_below(random, 2));
    if (random_below(random, 5) == 0) {
        Game stones = random_round(random, game.terms.size, random_below(random, 9));
        game_set_up(&game, &stones.board, (Stone)(STONE_BLACK + random_below(random, 2)));
    }
    for (int left = random_below(random, 40); left > 0 && game.result == RESULT_PLAYING; left--) {
        Event legal[LEGAL_EVENTS_MAX];
        Event event = legal[random_below(random, game_legal_events(&game, legal))];
        if (random_below(random, 20) == 0)
            event = (Event){.kind = EVENT_PASS};
        event.spent_ms = random_below(random, 2) * random_below(random, 9000);
        game_apply(&game, event);
    }
    if (random_below(random, 2))
        game_apply(&game, (Event){(EventKind)(EVENT_RESIGN + random_below(random, 4)),
                                  (Seat)random_below(random, 2), .spent_ms = 40});
    return game;
}

#endif
