#include "tests/model/fixture.h"

static App *watching(void)
{
    App *app = fixture_started("human");
    app_apply(app, ACT(ACTION_SCREEN, SCREEN_WATCH));
    app_apply(app, ACT(ACTION_WATCH));
    return app;
}

static void answer_with_score(App *app, Point point, int score)
{
    const Evaluation said = {.score = score, .depth = 3, .line_length = 1, .line = {point}};
    app_update(app, MESSAGE(MESSAGE_AI_ANSWERED,
                            .answer = {app->play.position, game_event_at(app_game(app), point),
                                       false, &said}));
}

TEST(a_step_plays_one_move_whether_or_not_it_has_come)
{
    App *app = watching();
    app_apply(app, ACT(ACTION_WATCH_STEP));
    answer_with_score(app, (Point){7, 7}, 40);
    wait_ms(app, 1);
    assert_int_equal(app_game(app)->count, 1);
    answer_with_score(app, (Point){8, 8}, -25);
    wait_ms(app, 5000);
    assert_int_equal(app_game(app)->count, 1);
    app_apply(app, ACT(ACTION_WATCH_STEP));
    wait_ms(app, 1);
    assert_int_equal(app_game(app)->count, 2);
    assert_true(app_session(app)->paused);
    app_apply(app, ACT(ACTION_PAUSE));
    reply(app, (Point){9, 9});
    wait_ms(app, 5000);
    assert_int_equal(app_game(app)->count, 3);
    assert_false(app_session(app)->paused);
}

TEST(a_thought_shows_with_its_move_and_goes_with_its_ai)
{
    App *app = watching();
    const Session *session = app_session(app);
    answer_with_score(app, (Point){7, 7}, 40);
    assert_null(session_thought(session, SEAT_ONE));
    wait_ms(app, 5000);
    answer_with_score(app, (Point){8, 8}, -25);
    wait_ms(app, 5000);
    assert_int_equal(session_thought(session, SEAT_ONE)->evaluation.score, 40);
    assert_int_equal(session_thought(session, SEAT_TWO)->evaluation.score, -25);
    answer(app, app->play.position, (Point){9, 9});
    wait_ms(app, 5000);
    assert_int_equal(session_thought(session, SEAT_ONE)->evaluation.line_length, 0);
    app_apply(app, ACT(ACTION_WATCH_PICK, ROOKIE, SEAT_TWO));
    assert_null(session_thought(session, SEAT_TWO));
}

TEST(only_a_watched_round_is_stepped)
{
    App *app = fixture_started("sharp");
    app_apply(app, ACT(ACTION_WATCH_STEP));
    assert_false(app_session(app)->paused || app->play.stepping);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_plays_one_move_whether_or_not_it_has_come),
        cmocka_unit_test(a_thought_shows_with_its_move_and_goes_with_its_ai),
        cmocka_unit_test(only_a_watched_round_is_stepped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
