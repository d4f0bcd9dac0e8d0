#include "tests/model/fixture.h"

static const Terms BLITZ = {.size = 15, .clock = {60000, 2000}};

static int left(const App *app, Seat seat)
{
    return session_time_left_ms(app_session(app), seat);
}

TEST(the_clock_starts_with_the_first_stone_and_charges_the_seat_to_act)
{
    App *app = fixture_on_terms("human", BLITZ);
    wait_ms(app, 1000000);
    play_moves(app, "h8");
    wait_ms(app, 7000);
    assert_int_equal(left(app, SEAT_ONE), 62000);
    assert_int_equal(left(app, SEAT_TWO), 53000);
    play_moves(app, "h9");
    wait_ms(app, 500);
    assert_int_equal(left(app, SEAT_ONE), 61500);
    assert_int_equal(left(app, SEAT_TWO), 55000);
    app_apply(app, ACT(ACTION_TAKE_BACK));
    assert_int_equal(left(app, SEAT_ONE), 62000);
    assert_int_equal(left(app, SEAT_TWO), 60000);
}

TEST(it_stops_while_paused_or_out_of_sight)
{
    const Action stops[][2] = {{ACT(ACTION_PAUSE), ACT(ACTION_PAUSE)},
                               {ACT(ACTION_SCREEN, SCREEN_HELP), ACT(ACTION_BACK)},
                               {ACT(ACTION_NEW_MATCH), ACT(ACTION_DECLINE)}};
    for (size_t i = 0; i < G_N_ELEMENTS(stops); i++) {
        App *app = fixture_on_terms("human", BLITZ);
        play_moves(app, "h8");
        wait_ms(app, 1000);
        take_effects(app, EFFECT_WRITE);
        app_apply(app, stops[i][0]);
        assert_int_equal(take_effects(app, EFFECT_WRITE), 1);
        assert_true(app_next_tick(app) == NEVER);
        wait_ms(app, 1000000);
        app_apply(app, stops[i][1]);
        wait_ms(app, 1000);
        assert_int_equal(left(app, SEAT_TWO), 58000);
    }
}

TEST(low_time_warns_and_no_time_loses_until_it_is_taken_back)
{
    App *app = fixture_on_terms("human", BLITZ);
    play_moves(app, "h8");
    int64_t began = app->now;
    while (!session_is_over(app_session(app))) {
        assert_int_equal(session_time_is_low(app_session(app), SEAT_TWO), app->now - began > 45000);
        wait_ms(app, (int)(app_next_tick(app) - app->now));
    }
    assert_int_equal(app->now - began, 60000);
    assert_string_equal(words_of(app)->reason.text, "Seat two ran out of time.");
    take_effects(app, EFFECT_WRITE);
    assert_int_equal(writes_made[WRITE_KEEP], 1);
    app_apply(app, ACT(ACTION_TAKE_BACK));
    assert_int_equal(app_game(app)->count, 1);
    assert_int_equal(left(app, SEAT_TWO), 60000);
}

TEST(an_ai_pays_for_thinking_and_not_for_its_pause_or_its_fault)
{
    App *app = fixture_on_terms("sharp", BLITZ);
    play_moves(app, "h8");
    wait_ms(app, 40);
    reply(app, (Point){0, 0});
    assert_int_equal(left(app, SEAT_TWO), 61960);
    play_moves(app, "h9");
    fail_to_answer(app, app->play.position, "Sharp crashed");
    app_apply(app, ACT(ACTION_BACK));
    wait_ms(app, 1000000);
    assert_int_equal(left(app, SEAT_TWO), 61960);
}

TEST(a_long_think_is_saved_as_it_goes_and_resumes_paused)
{
    App *app = fixture_on_terms("human", BLITZ);
    play_moves(app, "h8");
    take_effects(app, EFFECT_WRITE);
    wait_ms(app, 4999);
    assert_int_equal(take_effects(app, EFFECT_WRITE), 0);
    wait_ms(app, 1);
    assert_int_equal(take_effects(app, EFFECT_WRITE), 1);
    wait_ms(app, 700);
    app_update(app, MESSAGE(MESSAGE_CLOSING));
    assert_int_equal(take_effects(app, EFFECT_WRITE), 1);

    Match saved = app->match_session.match;
    AppStart *start = fixture_start("human", FIXTURE_AIS);
    settings_set_terms(fixture_settings(), BLITZ);
    start->saved = &saved;
    app = fixture_launch(start);
    wait_ms(app, 1000000);
    assert_string_equal(words_of(app)->detail.text, "Paused");
    assert_int_equal(left(app, SEAT_TWO), 54300);
    play_moves(app, "h9");
    assert_true(play_clock_runs(app));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_starts_with_the_first_stone_and_charges_the_seat_to_act),
        cmocka_unit_test(it_stops_while_paused_or_out_of_sight),
        cmocka_unit_test(low_time_warns_and_no_time_loses_until_it_is_taken_back),
        cmocka_unit_test(an_ai_pays_for_thinking_and_not_for_its_pause_or_its_fault),
        cmocka_unit_test(a_long_think_is_saved_as_it_goes_and_resumes_paused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
