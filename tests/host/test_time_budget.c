#include "engine/host/check/trial_rounds.h"
#include "engine/host/run/question.h"
#include "tests/check.h"

/* An AI that uses all that it is given and this much more, until the board is full. */
enum { OVERRUN_MS = 15 };

TEST(a_minute_lasts_to_the_end_of_any_board)
{
    static Game full, game;
    static Question question;
    for (int size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++) {
        Terms terms = {.size = size, .clock = {.time_ms = 60000}};
        trial_round_nearly_full(&full, terms, 1);
        game_start(&game, terms, SEAT_ONE);
        for (int i = 0; i < full.event_count; i++) {
            question_pose(&question, &(Turn){.game = &game, .turn_time_ms = 3600000});
            Event event = full.events[i];
            event.spent_ms = (int)question.turn_time_ms + OVERRUN_MS;
            assert_true(event.spent_ms < game.time_left_ms[game_step(&game).seat]);
            assert_true(i >= 20 || question.turn_time_ms > 1000);
            assert_int_equal(game_apply(&game, event), MOVE_OK);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_minute_lasts_to_the_end_of_any_board)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
