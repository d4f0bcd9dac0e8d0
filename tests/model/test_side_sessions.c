/* Review and practice, neither of which may disturb the match. */
#include "tests/model/fixture.h"

#include "game/model/review.h"

TEST(review_is_read_only)
{
    App *app = fixture_started("human");
    play_moves(app, "a1");
    app_apply(app, ACT(ACTION_REVIEW));
    assert_false(app->review.open);
    open_moves(app, BLACK_WINS);
    app_apply(app, ACT(ACTION_STEP, -20));
    assert_int_equal(review_page_step(&app->review), 0);
    app_apply(app, ACT(ACTION_SEEK, .value = 400));
    assert_int_equal(review_page_step(&app->review), 9);
    play_moves(app, "b2");
    app_apply(app, ACT(ACTION_TAKE_BACK));
    app_apply(app, ACT(ACTION_RESTART));
    app_apply(app, ACT(ACTION_BACK));
    assert_true(app_shows_session(app));
    assert_int_equal(app->match_session.match.round.count, 1);
}

TEST(the_rule_is_picked_only_where_the_record_names_none)
{
    App *app = fixture_started("human");
    const ReviewPage *page = &app->review;
    open_moves(app, "a1 a9 b1 b9 c1 c9 e1 d9 f1 o15 d1 e9");
    assert_string_equal(review_page_outcome(page).text, "Black won after move 11");
    app_apply(app, ACT(ACTION_ANALYSE));
    app_apply(app, ACT(ACTION_REVIEW_RULE, RULE_STANDARD));
    assert_int_equal(take_effects(app, EFFECT_STOP_ANALYSIS), 1);
    assert_string_equal(review_page_outcome(page).text, "White won after move 12");
    assert_int_equal(review_page_step(page), 12);
    app_apply(app, ACT(ACTION_SEEK, .value = 4));
    app_apply(app, ACT(ACTION_REVIEW_RULE, RULE_RENJU));
    assert_string_equal(review_page_outcome(page).text, "White won by Black's foul at move 11");
    assert_int_equal(review_page_step(page), 4);
    assert_true(review_page_can_pick_rule(page));

    open_moves(app, "(;GM[4]SZ[15]RU[renju]RE[W+R];B[hh];W[ii])");
    app_apply(app, ACT(ACTION_REVIEW_RULE, RULE_CARO));
    assert_int_equal(review_page_game(page)->terms.rule, RULE_RENJU);
    assert_string_equal(review_page_outcome(page).text, "White won by resignation after move 2");
    app_apply(app, ACT(ACTION_PLAY_FROM_HERE));
    assert_true(play_accepts_point(app) && app_game(app)->terms.rule == RULE_RENJU);
}

TEST(a_round_in_play_gets_no_analysis)
{
    App *app = fixture_started("human");
    play_moves(app, "h8 h9 i8");
    open_moves(app, "h8 h9 i8");
    app_apply(app, ACT(ACTION_ANALYSE));
    assert_int_equal(take_effects(app, EFFECT_START_ANALYSIS), 0);
    open_moves(app, BLACK_WINS);
    app_apply(app, ACT(ACTION_ANALYSE));
    assert_int_equal(take_effects(app, EFFECT_START_ANALYSIS), 1);
    app_apply(app, ACT(ACTION_BACK));
    assert_int_equal(take_effects(app, EFFECT_STOP_ANALYSIS), 1);
    open_moves(app, "a1 a2");
    app_apply(app, ACT(ACTION_PLAY_FROM_HERE));
    open_moves(app, "a1 a2");
    assert_false(review_can_analyse(app));
}

TEST(practice_takes_the_side_to_move_and_leaves_the_score)
{
    for (int step = 6; step <= 7; step++) {
        App *app = fixture_started("human");
        play_moves(app, BLACK_WINS);
        app_apply(app, ACT(ACTION_REVIEW));
        app_apply(app, ACT(ACTION_SEEK, .value = step));
        app_apply(app, ACT(ACTION_PLAY_FROM_HERE));
        assert_true(play_accepts_point(app));
        assert_false(session_can_take_back(app_session(app)));
        play_moves(app, "a1");
        reply(app, (Point){0, 0});
        app_apply(app, ACT(ACTION_TAKE_BACK));
        assert_int_equal(app_game(app)->count, step);
        app_apply(app, ACT(ACTION_TWO_PLAYERS));
        play_moves(app, step == 6 ? "k8 a1 l8" : "a1 l8");
        assert_true(session_is_over(app_session(app)));
        app_apply(app, ACT(ACTION_PLAY_AGAIN));
        assert_int_equal(app_game(app)->count, step);
        app_apply(app, ACT(ACTION_LEAVE));
        assert_int_equal(app_game(app)->count, 9);
        assert_int_equal(match_score(&app_session(app)->match).wins[SEAT_ONE], 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(review_is_read_only),
        cmocka_unit_test(the_rule_is_picked_only_where_the_record_names_none),
        cmocka_unit_test(a_round_in_play_gets_no_analysis),
        cmocka_unit_test(practice_takes_the_side_to_move_and_leaves_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
