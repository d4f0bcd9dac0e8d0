#include "engine/rules/notation.h"
#include "engine/tactics/solve.h"
#include "tests/check.h"
#include "tests/tactics/exhaustive.h"
#include "tests/tactics/scatter.h"

static const SolveLimits AMPLE = {.nodes = 100000};

static Ending assert_line_wins(Board board, Stone winner, const Solution *solution)
{
    Game game;
    game_start(&game, (Terms){.rule = board.rule, .size = board.size}, SEAT_ONE);
    game_set_up(&game, &board, winner);
    for (int i = 0; i < solution->length; i++)
        assert_int_equal(game_play(&game, solution->line[i]), MOVE_OK);
    assert_int_equal(result_winner(game.result), winner);
    return game.ending;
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

static int wins_in(Rule rule, Stone side, const char *black, const char *white, Ending ending)
{
    Board board = board_with(15, black, white);
    Solution solution;
    board.rule = rule;
    if (solve(&board, side, &(SolveLimits){.fours_only = true}, &solution))
        assert_int_equal(assert_line_wins(board, side, &solution), ending);
    return solution.length;
}

TEST(wins_follow_the_rule)
{
    const char *six = "a1 b1 c1 e1 f1";
    assert_int_equal(wins_in(RULE_STANDARD, STONE_BLACK, six, "", ENDING_FIVE), 0);
    assert_int_equal(wins_in(RULE_RENJU, STONE_BLACK, six, "", ENDING_FIVE), 0);
    assert_int_equal(wins_in(RULE_RENJU, STONE_WHITE, "", six, ENDING_FIVE), 1);
    assert_int_equal(wins_in(RULE_CARO, STONE_BLACK, "e8 f8 g8 h8", "d8 j8", ENDING_FIVE), 0);
    assert_int_equal(wins_in(RULE_CARO, STONE_BLACK, "a8 b8 c8 d8", "f8", ENDING_FIVE), 1);
    assert_int_equal(wins_in(RULE_STANDARD, STONE_BLACK, "d8 f8 h8 j8", "", ENDING_FIVE), 3);
    assert_int_equal(wins_in(RULE_RENJU, STONE_BLACK, "d8 f8 h8 j8", "", ENDING_FIVE), 0);
}

TEST(white_wins_by_a_four_that_black_may_not_block)
{
    const char *black = "f8 g8 h9 h10 c3";
    assert_int_equal(wins_in(RULE_RENJU, STONE_WHITE, black, "d4 e5 f6", ENDING_FOUL), 2);
    assert_int_equal(wins_in(RULE_STANDARD, STONE_WHITE, black, "d4 e5 f6", ENDING_FIVE), 0);
}

/* A defence that the proof overlooked would leave a position with no win. */
static void assert_every_reply_loses(const Game *before, Point first, const SolveLimits *limits)
{
    static Event replies[LEGAL_EVENTS_MAX];
    Game game = *before;
    assert_int_equal(game_judge(&game, first), MOVE_OK);
    game_play(&game, first);
    for (int i = game_legal_events(&game, replies); i > 0; i--) {
        Game after = game;
        Solution solution;
        game_apply(&after, replies[i - 1]);
        assert_true(solve(&after.board, game_to_move(before), limits, &solution));
        assert_line_wins(after.board, game_to_move(before), &solution);
    }
}

TEST(no_reply_escapes_a_proof_under_any_rule)
{
    for (Rule rule = RULE_STANDARD; rule < RULE_COUNT; rule++) {
        Random random = {rule};
        for (int wins = 0, i = 0; wins < 12; i++) {
            Game round = scatter_stones_under(rule, &random, 9, 22 + i % 12);
            Solution solution;
            if (solve(&round.board, game_to_move(&round), &(SolveLimits){.nodes = 2000},
                      &solution) &&
                solution.length > 5) {
                assert_every_reply_loses(&round, solution.line[0], &AMPLE);
                wins++;
            }
        }
    }
}

TEST(quiet_moves_find_more_wins_and_no_reply_escapes_them)
{
    static const struct {
        Rule rule;
        const char *moves;
    } CASES[] = {{RULE_FREESTYLE, "c2f1d1a3c8b1a4d8b7i5b2b8a2e8g1b3f5d7i4h9e7h6a1a7i3i1"},
                 {RULE_STANDARD, "a3i8c1f7d1i2e7a6h1b6b9g8a2b8f8i7d5g2h7i3f4c9e2b3"},
                 {RULE_CARO, "h6i4b5b8a4h1e6a2f8h8a8f3c1h9c7c6i7e8b4c9d5a7g3f5c2b6"}};
    const SolveLimits quiet = {.quiet_moves = true};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Game game;
        MoveListError error;
        Solution solution;
        game_start(&game, (Terms){.rule = CASES[i].rule, .size = 9}, SEAT_ONE);
        assert_true(game_play_list(&game, CASES[i].moves, &error));
        assert_false(solve(&game.board, STONE_BLACK, &(SolveLimits){0}, &solution));
        assert_true(solve(&game.board, STONE_BLACK, &quiet, &solution));
        assert_line_wins(game.board, STONE_BLACK, &solution);
        assert_every_reply_loses(&game, solution.line[0], &quiet);
    }
}

/* These are wins that the prover misses, so each is the best-first search's own. */
TEST(no_reply_escapes_a_proof_with_quiet_moves_under_any_rule)
{
    const SolveLimits brief = {.nodes = 6000, .quiet_moves = true};
    const SolveLimits ample = {.nodes = 400000, .quiet_moves = true};
    for (Rule rule = RULE_FREESTYLE; rule < RULE_COUNT; rule++) {
        Random random = {rule + 7};
        for (int wins = 0, i = 0; wins < 2; i++) {
            Game round = scatter_stones_under(rule, &random, 9, 22 + i % 12);
            Stone side = game_to_move(&round);
            Solution solution;
            if (solve(&round.board, side, &(SolveLimits){.nodes = 3000}, &solution) ||
                !solve(&round.board, side, &brief, &solution))
                continue;
            assert_line_wins(round.board, side, &solution);
            assert_every_reply_loses(&round, solution.line[0], &ample);
            wins++;
        }
    }
}

TEST(lines_are_legal_on_every_size)
{
    Random random = {2};
    int wins = 0;
    for (int i = 0; i < 210; i++) {
        int size = BOARD_MIN_SIZE + i % (BOARD_MAX_SIZE - BOARD_MIN_SIZE + 1);
        Game round = scatter_stones_under((Rule)(i / 14 % RULE_COUNT), &random, size,
                                          size * size / (2 + i % 5));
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
        cmocka_unit_test(wins_follow_the_rule),
        cmocka_unit_test(white_wins_by_a_four_that_black_may_not_block),
        cmocka_unit_test(no_reply_escapes_a_proof_under_any_rule),
        cmocka_unit_test(quiet_moves_find_more_wins_and_no_reply_escapes_them),
        cmocka_unit_test(no_reply_escapes_a_proof_with_quiet_moves_under_any_rule),
        cmocka_unit_test(lines_are_legal_on_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
