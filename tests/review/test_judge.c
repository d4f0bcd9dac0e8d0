/* From findings, given here outright, to the graph, the mistakes and the words. */
#include "engine/review/judge.h"
#include "engine/review/verdict.h"
#include "engine/rules/notation.h"
#include "tests/records/support.h"
#include "tests/review/words.h"

#include <math.h>
#include <string.h>

static Findings findings;
static Review review;

/* Every position is even, and the AI would have played O15. */
static void begin(const Game *round)
{
    g_autoptr(Replay) replay = replay_of_game(round, NULL, NULL, 0);
    findings_init(&findings, replay, "Tiny");
    for (int moves = 0; moves <= round->count - (round->result != RESULT_PLAYING); moves++)
        findings.at[moves] = (Finding){
            .evaluated = true, .chance = 0.5, .best = {1, .moves = {{round->board.size - 1, 0}}}};
}

static void begin_with(const char *moves)
{
    Game round;
    MoveListError error;
    game_init(&round, BOARD_DEFAULT_SIZE);
    assert_true(game_play_list(&round, moves, &error));
    begin(&round);
}

static void set_black_chance_from(int first, double chance)
{
    for (int moves = first; moves <= findings.game.count; moves++)
        findings.at[moves].chance =
            findings_to_move(&findings, moves) == STONE_WHITE ? 1 - chance : chance;
}

/* With a line that starts at N15. */
static void prove(int moves, Stone winner)
{
    findings.at[moves].forced = winner;
    findings.at[moves].proof = (ReviewLine){1, .moves = {{13, 0}}};
}

static void conclude(void)
{
    judge_findings(&findings, &review);
    verdict_reach(&findings, &review);
}

TEST(an_even_game_has_no_mistakes)
{
    begin_with("h8 i9 h9");
    conclude();
    assert_int_equal(review.mistake_count, 0);
    assert_int_equal(review.verdict_count, 2);
    assert_string_equal(remark_text(&review, 1), "Tiny found no clear mistake.");
}

TEST(a_fall_in_the_movers_chance_is_a_mistake)
{
    begin_with("h8 i9 h9 a1 h10 i10");
    set_black_chance_from(4, 0.9);
    set_black_chance_from(5, 0.65);
    conclude();
    assert_int_equal(review.mistake_count, 2);
    assert_int_equal(review.mistakes[0].move, 4);
    assert_int_equal(review.mistakes[0].kind, MISTAKE_BLUNDER);
    assert_string_equal(mistake_text(&review, 0),
                        "A1 cuts White's chance from 50% to 10%. O15 was better.");
    assert_int_equal(review.mistakes[1].kind, MISTAKE_SLIP);
}

TEST(the_ais_own_choice_is_never_a_mistake)
{
    begin_with("h8 i9 h9 o15");
    set_black_chance_from(4, 0.9);
    conclude();
    assert_true(fabs(review.positions[3].black_chance - 0.9) < 1e-9);
    for (int i = 0; i < review.mistake_count; i++)
        assert_int_not_equal(review.mistakes[i].move, 4);
}

TEST(the_ais_certainty_is_not_a_proof)
{
    begin_with("h8 i9 h9 a1");
    set_black_chance_from(4, 1);
    findings.at[4].win_in = 3;
    conclude();
    assert_int_equal(review.lost_after, 0);
    assert_int_equal(review.positions[4].forced, STONE_NONE);
    assert_true(review.positions[4].black_chance < 1);
    assert_non_null(strstr(remark_text(&review, 0), "the game still open"));
    assert_int_equal(review.mistakes[0].kind, MISTAKE_BLUNDER);
}

TEST(a_win_that_was_let_go_does_not_count_as_the_loss)
{
    begin_with("h8 a1 i8 a3 j8 a5 c3 a7 k8 g8 l8");
    for (int moves = 6; moves <= 10; moves++) {
        if (moves != 7)
            prove(moves, STONE_BLACK);
    }
    findings.at[5].has_defence = findings.at[7].has_defence = true;
    conclude();
    assert_int_equal(review.lost_after, 8);
    assert_int_equal(review.mistake_count, 3);
    assert_int_equal(review.mistakes[0].kind, MISTAKE_LOSING);
    assert_int_equal(review.mistakes[1].kind, MISTAKE_MISSED_WIN);
    assert_int_equal(review.mistakes[2].kind, MISTAKE_LOSING);

    /* A plain win was missed even if white stayed without hope. */
    findings.at[7].chance = 0.01;
    conclude();
    assert_int_equal(review.lost_after, 8);

    /* After a deep one, black only took longer. */
    findings.at[6].proof.length = 11;
    conclude();
    assert_int_equal(review.lost_after, 6);
    assert_int_equal(review.mistake_count, 1);
    assert_string_equal(remark_text(&review, 0),
                        "Move 6 (A5) was White's losing move: "
                        "Black can then force a win, starting with N15. O15 was better.");
}

TEST(a_resigned_game_is_lost_where_the_proofs_begin)
{
    begin_with("h8 a1 i8 a3 j8 a5 k8");
    prove(6, STONE_BLACK);
    findings.at[7].chance = 0.01;
    conclude();
    assert_int_equal(review.lost_after, 6);
    assert_int_equal(review.positions[7].forced, STONE_NONE);
}

TEST(a_slow_slide_is_traced_to_where_it_turned)
{
    begin_with("h8 a1 i8 a3 j8 a5");
    set_black_chance_from(0, 0.8);
    set_black_chance_from(2, 0.92);
    prove(6, STONE_BLACK);
    conclude();
    assert_int_equal(review.verdict[1].move, 2);
    assert_string_equal(remark_text(&review, 1),
                        "Tiny sees the game turn earlier, at move 2. "
                        "A1 cuts White's chance from 20% to 8%. O15 was better.");
}

TEST(the_game_turns_at_a_blunder_that_left_little)
{
    begin_with("h8 a1 i8 a3 j8 a5");
    set_black_chance_from(2, 0.88);
    set_black_chance_from(4, 0.99);
    prove(6, STONE_BLACK);
    conclude();
    assert_int_equal(review.verdict_count, 2);
    assert_string_equal(remark_text(&review, 1),
                        "Tiny sees the game turn earlier, at move 2. "
                        "A1 cuts White's chance from 50% to 12%. O15 was better.");
}

TEST(a_gap_in_the_proofs_does_not_move_the_loss)
{
    begin_with("h8 a1 i8 a3 j8 a5 c3 a7 k8 g8 l8");
    set_black_chance_from(4, 0.99);
    prove(4, STONE_BLACK);
    findings.at[4].proof.length = 11;
    prove(10, STONE_BLACK);
    conclude();
    assert_int_equal(review.lost_after, 4);
    findings.at[8].chance = 0.7;
    conclude();
    assert_int_equal(review.lost_after, 10);
}

TEST(of_too_many_mistakes_the_slightest_are_left_out)
{
    Random random = {5};
    Game round = random_round(&random, BOARD_MAX_SIZE, 100);
    begin(&round);
    for (int moves = 0; moves <= round.count; moves++)
        findings.at[moves].chance = 0.65 + 0.003 * moves;
    conclude();
    assert_int_equal(review.mistake_count, REVIEW_MISTAKES_MAX);
    assert_int_equal(review.mistakes[REVIEW_MISTAKES_MAX - 1].move, 100);
    assert_in_range(review.mistakes[0].move, 36, 37);
    assert_string_equal(remark_text(&review, review.verdict_count - 1),
                        "36 smaller mistakes are not listed.");
}

TEST(colours_and_nodes_come_from_the_record)
{
    const char *text = "(;AB[aa];;W[hh];C[an empty node];B[];W[ig])";
    g_autoptr(Replay) replay = record_parse(text, strlen(text), "text", (ReplayOptions){0}, NULL);
    begin(&replay->game);
    memcpy(findings.nodes, replay->nodes, sizeof findings.nodes);
    set_black_chance_from(2, 0.1);
    conclude();
    assert_int_equal(review.mistake_count, 1);
    assert_ptr_equal(review_mistake_at(&review, 4), review.mistakes);
    assert_null(review_mistake_at(&review, 2));
    assert_string_equal(mistake_text(&review, 0),
                        "Pass cuts Black's chance from 50% to 10%. O15 was better.");
}

TEST(an_openings_stones_are_not_judged)
{
    Game game;
    game_start(&game, (Terms){.size = 15, .opening = OPENING_SWAP}, SEAT_ONE);
    for (int x = 0; x < 5; x++) {
        game_apply(&game, (Event){.kind = EVENT_SWAP});
        assert_int_equal(game_play(&game, (Point){x, 7}), MOVE_OK);
    }
    begin(&game);
    set_black_chance_from(1, 0.1);
    set_black_chance_from(4, 0.9);
    conclude();
    assert_int_equal(review.mistake_count, 1);
    assert_int_equal(review.mistakes[0].move, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_even_game_has_no_mistakes),
        cmocka_unit_test(a_fall_in_the_movers_chance_is_a_mistake),
        cmocka_unit_test(the_ais_own_choice_is_never_a_mistake),
        cmocka_unit_test(the_ais_certainty_is_not_a_proof),
        cmocka_unit_test(a_win_that_was_let_go_does_not_count_as_the_loss),
        cmocka_unit_test(a_resigned_game_is_lost_where_the_proofs_begin),
        cmocka_unit_test(a_slow_slide_is_traced_to_where_it_turned),
        cmocka_unit_test(the_game_turns_at_a_blunder_that_left_little),
        cmocka_unit_test(a_gap_in_the_proofs_does_not_move_the_loss),
        cmocka_unit_test(of_too_many_mistakes_the_slightest_are_left_out),
        cmocka_unit_test(colours_and_nodes_come_from_the_record),
        cmocka_unit_test(an_openings_stones_are_not_judged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
