#include "engine/tactics/solve.h"
#include "tests/check.h"
#include "tests/tactics/exhaustive.h"
#include "tests/tactics/scatter.h"

static const SolveLimits AMPLE = {.nodes = 100000};

static void assert_line_wins(Board board, Stone winner, const Solution *solution)
{
    Stone stone = winner;
    assert_int_equal(solution->length % 2, 1);
    for (int i = 0; i < solution->length; i++, stone = stone_other(stone)) {
        assert_true(board_is_free(&board, solution->line[i]));
        assert_int_equal(board_wins_at(&board, solution->line[i], stone),
                         i == solution->length - 1);
        board_set(&board, solution->line[i], stone);
    }
}

/* The length of black's winning line, or 0. */
static int black_wins_in(const char *black, const char *white, const SolveLimits *limits)
{
    Board board = board_with(15, black, white);
    Solution solution;
    if (solve(&board, STONE_BLACK, limits, &solution))
        assert_line_wins(board, STONE_BLACK, &solution);
    return solution.length;
}

TEST(finds_the_plain_wins)
{
    assert_int_equal(black_wins_in("a1 b1 c1 d1", "a3 b3 c3 d3", &AMPLE), 1);
    assert_int_equal(black_wins_in("a1 b1 c1 e1 f1", "", &AMPLE), 1);
    assert_int_equal(black_wins_in("g8 h8 i8", "g10 h10 i10", &AMPLE), 3);
    assert_int_equal(black_wins_in("d8 f8 h8 j8", "", &AMPLE), 3);
    assert_int_equal(black_wins_in("e8 f8 g8 h9 h10", "d8", &AMPLE), 5);
    assert_int_equal(black_wins_in("", "", &AMPLE), 0);
}

TEST(threes_count_unless_only_fours_are_wanted)
{
    assert_int_equal(black_wins_in("f8 g8 h9 h10", "", &AMPLE), 5);
    assert_int_equal(black_wins_in("f8 g8 h9 h10", "", &(SolveLimits){.fours_only = true}), 0);
}

TEST(the_defenders_own_threats_come_first)
{
    assert_int_equal(black_wins_in("f8 g8 h9 h10", "b2 c2 d2", &AMPLE), 0);
    assert_int_equal(black_wins_in("g8 h8 i8", "b2 c2 d2 e2", &AMPLE), 0);
}

TEST(an_idle_counter_four_only_lengthens_the_line)
{
    assert_int_equal(black_wins_in("f8 g8 h9 h10", "a1 b1 c1", &AMPLE), 7);
}

static bool stop_at_once(void *context)
{
    ++*(int *)context;
    return true;
}

TEST(limits_give_unknown)
{
    int asked = 0;
    SolveLimits stopped = {.should_stop = stop_at_once, .context = &asked};
    assert_int_equal(black_wins_in("f8 g8 h9 h10", "", &stopped), 0);
    assert_true(asked > 0);
    assert_int_equal(black_wins_in("f8 g8 h9 h10", "", &(SolveLimits){.nodes = 1}), 0);
}

TEST(agrees_with_an_exhaustive_search)
{
    Random random = {1};
    int wins_by_threes = 0;
    int unknown = 0;
    for (int i = 0; i < 1000; i++) {
        Game round = scatter_stones(&random, EXHAUSTIVE_SIZE, 14 + i % 14);
        Stone side = game_to_move(&round);
        Solution solution;
        if (exhaustive_win(&round.board, side, NULL, 3))
            continue;
        if (!solve(&round.board, side, &(SolveLimits){.nodes = 10000}, &solution)) {
            assert_false(exhaustive_win(&round.board, side, NULL, 7));
            unknown++;
        } else if (solution.length <= 11) {
            assert_true(exhaustive_win(&round.board, side, solution.line, solution.length));
            wins_by_threes +=
                !solve(&round.board, side, &(SolveLimits){.fours_only = true}, &solution);
        }
    }
    assert_true(wins_by_threes >= 30);
    assert_true(unknown >= 100);
}

TEST(lines_are_legal_on_every_size)
{
    Random random = {2};
    int wins = 0;
    for (int i = 0; i < 140; i++) {
        int size = BOARD_MIN_SIZE + i % (BOARD_MAX_SIZE - BOARD_MIN_SIZE + 1);
        Game round = scatter_stones(&random, size, size * size / (2 + i % 5));
        Solution solution;
        if (solve(&round.board, game_to_move(&round), &(SolveLimits){.nodes = 20000}, &solution)) {
            assert_line_wins(round.board, game_to_move(&round), &solution);
            wins++;
        }
    }
    assert_true(wins >= 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_the_plain_wins),
        cmocka_unit_test(threes_count_unless_only_fours_are_wanted),
        cmocka_unit_test(the_defenders_own_threats_come_first),
        cmocka_unit_test(an_idle_counter_four_only_lengthens_the_line),
        cmocka_unit_test(limits_give_unknown),
        cmocka_unit_test(agrees_with_an_exhaustive_search),
        cmocka_unit_test(lines_are_legal_on_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
