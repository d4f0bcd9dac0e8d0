#include "engine/words/moves.h"
#include "tests/check.h"

#include <stdlib.h>
#include <string.h>

TEST(a_bad_list_names_the_move_and_the_cause)
{
    static const char *const cases[][2] = {
        {"h8 i9 H8", "move 3 (H8) is on a point that is already taken"},
        {"h8 p1", "move 2 (P1) is off the board"},
        {"h0", "move 1 (H0) is off the board"},
        {"h16", "move 1 (H16) is off the board"},
        {"h8 8h", "move 2 (8h) is not a coordinate such as H8"},
        {"h4294967304", "move 1 (h4294967304) is not a coordinate such as H8"},
        {"h8 %s\033", "move 2 (%s?) is not a coordinate such as H8"},
        {"a1b1a2b2a3b3a4b4a5b5", "move 10 (B5) comes after the round has ended"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Game round;
        Problem error;
        game_init(&round, 15);
        assert_false(moves_play(&round, cases[i][0], &error));
        assert_string_equal(error.text, cases[i][1]);
        assert_int_equal(round.count + 1, strtol(error.text + strlen("move "), NULL, 10));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_list_names_the_move_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
