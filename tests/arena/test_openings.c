#include "game/cli/arena/openings.h"
#include "tests/rules/games.h"
#include "tests/store/files.h"

#include <string.h>

static Openings openings;
static Problem problem;

static bool read_text(const char *text, int size)
{
    return openings_read(&openings, scratch_file("book.txt", text), terms_plain(size), &problem);
}

static void assert_opening(int index, const char *moves)
{
    Game round;
    openings_get(&openings, index, SEAT_ONE, &round);
    Game wanted = game_of(openings.terms.size, moves);
    assert_int_equal(round.count, wanted.count);
    assert_memory_equal(round.moves, wanted.moves, sizeof round.moves);
}

TEST(move_strings_and_offsets_read_as_people_save_them)
{
    assert_true(
        read_text("\xef\xbb\xbf# mine\r\nh8I9 j10\r\n\r\n  0,0, -7,+7,  1,-2 # even\r\nA1", 15));
    assert_int_equal(openings.lines->len, 3);
    assert_opening(0, "h8 i9 j10");
    assert_opening(1, "h8 a1 i10");
    assert_opening(2, "a1");
    openings_free(&openings);
}

TEST(an_even_boards_centre_is_right_of_and_below_the_middle)
{
    assert_true(read_text("0,0, -10,-10, 9,9\n", 20));
    assert_opening(0, "k10 a20 t1");
    openings_free(&openings);
}

TEST(openings_come_round_again_turned)
{
    assert_true(read_text("a2\ne5\n", 9));
    assert_opening(2, "i2");
    assert_opening(4, "a8");
    assert_opening(8, "h9");
    assert_opening(16, "a2");
    openings_free(&openings);
}

TEST(a_bad_opening_names_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {"h8\n\nh8 h8\n", "book.txt:3: move 2 (H8) is on a point that is already taken"},
        {"0,0, 1\n", "book.txt:1: move 2 is not a pair of offsets"},
        {"0,0.5\n", "book.txt:1: move 1 is not a pair of offsets"},
        {"0,0, -9,0\n", "book.txt:1: move 2 (-9,0) is off the board (the board is 15x15)"},
        {"4294967296,0\n", "book.txt:1: move 1 (4294967296,0) is off the board"},
        {"a1b1a2b2a3b3a4b4a5\n", "book.txt:1: the game is already over"},
        {"# nothing\n\n", "book.txt: there is no opening in it"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_false(read_text(cases[i][0], 15));
        assert_contains(problem.text, cases[i][1]);
    }
}

TEST(each_rules_built_in_openings_fit_every_size_and_all_differ)
{
    const int count = 100;
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        for (int size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++) {
            assert_true(openings_read(&openings, NULL, (Terms){rule, .size = size}, NULL));
            assert_int_equal(openings.lines->len, count);
            openings_free(&openings);
        }
        static Board boards[100 * SYMMETRY_COUNT];
        assert_true(openings_read(&openings, NULL, (Terms){rule, .size = 15}, NULL));
        for (int i = 0; i < count * SYMMETRY_COUNT; i++) {
            Game game;
            openings_get(&openings, i, SEAT_ONE, &game);
            boards[i] = game.board;
            for (int earlier = 0; earlier < i && earlier < count; earlier++)
                assert_true(memcmp(boards[i].cells, boards[earlier].cells, 15 * 15) != 0);
        }
        openings_free(&openings);
    }
}

TEST(a_line_keeps_to_the_terms_opening_when_it_comes_round_again)
{
    const Terms pro = {.size = 20, .opening = OPENING_PRO};
    assert_false(openings_read(&openings, scratch_file("book.txt", "a1"), pro, &problem));
    assert_true(openings_read(&openings, scratch_file("book.txt", "k10 a1"), pro, &problem));
    assert_opening(1, "k10 a1");
    openings_free(&openings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(move_strings_and_offsets_read_as_people_save_them),
        SCRATCH_TEST(an_even_boards_centre_is_right_of_and_below_the_middle),
        SCRATCH_TEST(openings_come_round_again_turned),
        SCRATCH_TEST(a_bad_opening_names_its_line_and_cause),
        SCRATCH_TEST(each_rules_built_in_openings_fit_every_size_and_all_differ),
        SCRATCH_TEST(a_line_keeps_to_the_terms_opening_when_it_comes_round_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
