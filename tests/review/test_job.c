/* Whole reviews, with the real solver and an AI in a process of its own. */
#include "engine/review/findings.h"
#include "engine/rules/notation.h"
#include "engine/rules/random.h"
#include "tests/review/words.h"
#include "tests/scratch.h"

#include <string.h>

/* Far more than these positions need: a review ends as soon as its work is done. */
enum { AMPLE_MS = 120000 };

static AiEntry shrug;
static Review review;

static int set_up(void **state)
{
    return scratch_make(state) || !ai_resolve(SHRUG_LIBRARY, NULL, &shrug, NULL);
}

static Game round_under(Terms terms, const char *moves)
{
    Game round;
    MoveListError error;
    game_start(&round, terms, SEAT_ONE);
    assert_true(game_play_list(&round, moves, &error));
    return round;
}

static Game round_of(int size, const char *moves)
{
    return round_under(terms_plain(size), moves);
}

static void count_wake(void *context)
{
    atomic_fetch_add((atomic_int *)context, 1);
}

static ReviewJob *start(const AiEntry *ai, const Game *game, int time_ms, atomic_int *wakes,
                        Problem *problem)
{
    g_autoptr(Replay) replay = replay_of_game(game, NULL, NULL, 0);
    return review_start(ai, replay, time_ms, wakes ? count_wake : NULL, wakes, problem);
}

static void run(const Game *round, int time_ms)
{
    atomic_int wakes = 0;
    ReviewJob *job = start(&shrug, round, time_ms, &wakes, NULL);
    assert_non_null(job);
    review_wait(job);
    review_snapshot(job, &review);
    review_free(job);
    assert_true(review.state == REVIEW_FAILED || wakes > round->count);
}

static Game play_line(Game round, int moves, const ReviewLine *line)
{
    game_truncate(&round, moves);
    for (int i = 0; i < line->length; i++)
        assert_int_equal(play_move(&round, line->moves[i]), MOVE_OK);
    return round;
}

TEST(an_ignored_three_is_the_losing_move)
{
    Game round = round_of(15, "h8 h7 i8 i7 f8 a1 g8 e8 j8");
    run(&round, 5000);
    assert_int_equal(review.state, REVIEW_DONE);
    assert_int_equal(review.lost_after, 6);
    assert_int_equal(play_line(round, 6, &review.winning_line).result, RESULT_BLACK);
    const Mistake *last = &review.mistakes[review.mistake_count - 1];
    assert_int_equal(last->move, 6);
    assert_int_equal(last->kind, MISTAKE_LOSING);
    assert_int_equal(last->better.moves[0].y, 7);
    for (int moves = 6; moves <= round.count; moves++)
        assert_int_equal(review.positions[moves].forced, STONE_BLACK);
    assert_int_equal(review.positions[5].forced, STONE_NONE);
}

/* Black has four in a row with one end open from move 7 on. */
TEST(a_five_that_was_not_taken_is_a_missed_win)
{
    Game round = round_of(15, "a1 o15 a2 m15 a3 o11 a4 k13 h1 a5");
    run(&round, AMPLE_MS);
    assert_int_equal(review.lost_after, 0);
    assert_int_equal(review.mistake_count, 2);
    assert_string_equal(mistake_text(&review, 0), "K13 lets Black force a win. A5 was better.");
    assert_string_equal(mistake_text(&review, 1), "Black had a forced win with A5, but played H1.");
    assert_string_equal(remark_text(&review, review.verdict_count - 1),
                        "Black missed a forced win at move 9: A5 wins, but H1 was played.");
}

/* White's four at A4 only puts off black's open four. */
TEST(a_four_that_only_delays_is_no_defence)
{
    Game round = round_of(15, "h8 a1 i8 a2 j9 a3 j10 o15 j8");
    run(&round, AMPLE_MS / 20);
    assert_int_equal(review.positions[9].forced, STONE_BLACK);
    assert_in_range(review.lost_after, 2, 8);
}

/* H8 is a double three. White's four at G7 or F6 can be stopped only there. */
#define FOUL_TRAP "f8 i9 g8 j10 h9 k11 h10 o1 l12 "

TEST(under_renju_a_forced_foul_is_a_proved_win)
{
    Game round = round_under((Terms){RULE_RENJU, .size = 15}, FOUL_TRAP "g7 h8");
    assert_int_equal(round.ending, ENDING_FOUL);
    run(&round, 5000);
    assert_int_equal(review.positions[9].forced, STONE_WHITE);
    assert_int_equal(review.positions[10].forced, STONE_WHITE);
    assert_in_range(review.lost_after, 1, 9);
    assert_int_equal(play_line(round, review.lost_after, &review.winning_line).result,
                     RESULT_WHITE);
}

TEST(a_foul_that_nothing_forced_is_the_losing_move)
{
    Game round = round_under((Terms){RULE_RENJU, .size = 15}, "f8 a1 g8 a15 h9 o1 h10 o15 h8");
    run(&round, 2000);
    assert_int_equal(review.lost_after, 9);
    assert_true(
        g_str_has_prefix(remark_text(&review, 0), "Black lost with a foul at move 9 (H8)."));
}

TEST(under_exact_five_a_six_is_no_missed_win)
{
    const char *moves = "a1 o15 a2 m15 a3 o11 a5 k13 a6 h15 h1";
    Game round = round_under((Terms){RULE_STANDARD, .size = 15}, moves);
    run(&round, 1000);
    assert_int_equal(review.positions[10].forced, STONE_NONE);
    round = round_of(15, moves);
    run(&round, 1000);
    assert_int_equal(review.positions[10].forced, STONE_BLACK);
}

static void assert_consistent(const Game *round)
{
    for (int moves = 0; moves < round->count; moves++) {
        const ReviewPosition *position = &review.positions[moves];
        assert_true(position->known);
        assert_int_equal(position->forced != STONE_NONE,
                         position->black_chance == 0 || position->black_chance == 1);
        /* Whoever is proved lost cannot move into a proved win. */
        if (position->forced == game_color_of_move(round, moves + 1))
            assert_int_not_equal(review.positions[moves + 1].forced,
                                 game_color_of_move(round, moves));
    }
    for (int i = 0; i < review.mistake_count; i++) {
        const Mistake *mistake = &review.mistakes[i];
        Game end = play_line(*round, mistake->move - 1, &mistake->better);
        if (mistake->kind == MISTAKE_MISSED_WIN && mistake->better.length < REVIEW_LINE_MAX)
            assert_int_equal(result_winner(end.result),
                             game_color_of_move(round, mistake->move - 1));
    }
    if (result_winner(round->result) == STONE_NONE)
        return;
    assert_int_not_equal(review.lost_after, 0);
    Game end = play_line(*round, review.lost_after, &review.winning_line);
    assert_true(end.result == round->result || review.winning_line.length == REVIEW_LINE_MAX);
}

TEST(reviews_of_wild_games_hold_together)
{
    Random random = {11};
    for (int game = 0; game < 2 * RULE_COUNT; game++) {
        Game round = round_under((Terms){(Rule)(game % RULE_COUNT), .size = 15}, "");
        for (int tries = 0; tries < 2000; tries++)
            game_play(&round, (Point){3 + random_below(&random, 9), 3 + random_below(&random, 9)});
        run(&round, 400);
        assert_consistent(&round);
    }
}

TEST(an_empty_round_has_one_position)
{
    Game round = round_of(15, "");
    run(&round, 0);
    assert_int_equal(review.state, REVIEW_DONE);
    assert_true(review.positions[0].known);
}

TEST(an_ai_that_fails_or_cannot_analyse_is_named)
{
    Game round = round_of(9, "e5 e6");
    run(&round, 0);
    assert_int_equal(review.state, REVIEW_FAILED);
    assert_non_null(strstr(review.problem.text, "Shrug"));
    AiEntry plain = shrug;
    plain.has_analysis = false;
    Problem problem;
    assert_null(start(&plain, &round, 0, NULL, &problem));
    assert_non_null(strstr(problem.text, "Shrug cannot analyse"));
}

/* Left alone, this job would outlast the test's timeout. */
TEST(a_running_job_can_be_read_and_cancelled)
{
    Game round = round_of(10, "e5 e6");
    for (int wait_ms = 0; wait_ms <= 100; wait_ms += 50) {
        ReviewJob *job = start(&shrug, &round, 100 * AMPLE_MS, NULL, NULL);
        g_usleep((gulong)(wait_ms * G_TIME_SPAN_MILLISECOND));
        review_snapshot(job, &review);
        review_free(job);
        assert_int_equal(review.state, REVIEW_RUNNING);
        assert_int_equal(review.move_count, 2);
        assert_false(review.positions[0].known);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ignored_three_is_the_losing_move),
        cmocka_unit_test(a_five_that_was_not_taken_is_a_missed_win),
        cmocka_unit_test(a_four_that_only_delays_is_no_defence),
        cmocka_unit_test(under_renju_a_forced_foul_is_a_proved_win),
        cmocka_unit_test(a_foul_that_nothing_forced_is_the_losing_move),
        cmocka_unit_test(under_exact_five_a_six_is_no_missed_win),
        cmocka_unit_test(reviews_of_wild_games_hold_together),
        cmocka_unit_test(an_empty_round_has_one_position),
        cmocka_unit_test(an_ai_that_fails_or_cannot_analyse_is_named),
        cmocka_unit_test(a_running_job_can_be_read_and_cancelled),
    };
    return cmocka_run_group_tests(tests, set_up, scratch_remove);
}
