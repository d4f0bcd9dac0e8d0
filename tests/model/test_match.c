#include "tests/model/fixture.h"
#include "tests/rules/games.h"

#include <string.h>

static const Point CORNER = {0, 0};

TEST(a_move_after_the_win_is_ignored)
{
    App *app = fixture_started("human");
    play_moves(app, BLACK_WINS " a1");
    assert_int_equal(app->match_session.match.round.count, 9);
    assert_int_equal(match_score(&app_session(app)->match).wins[SEAT_ONE], 1);
    app_apply(app, ACT(ACTION_RESTART));
    assert_int_equal(app->match_session.match.round.count, 9);
}

TEST(an_occupied_point_does_nothing_at_all)
{
    App *app = fixture_started("human");
    play_moves(app, "h8");
    assert_int_equal(take_effects(app, EFFECT_SOUND), 1);
    play_moves(app, "h8");
    assert_int_equal(app->effects.queue.length, 0);
    assert_int_equal(app->notices.count, 0);
}

static int last_sound(App *app)
{
    int sound = -1;
    for (Effect effect; app_take_effect(app, &effect);)
        sound = effect.kind == EFFECT_SOUND ? effect.index : sound;
    return sound;
}

TEST(only_a_player_who_loses_alone_hears_the_losing_sound)
{
    App *app = fixture_started("human");
    play_moves(app, "a1 h8 a3 i8 a5 j8 a7 k8 a9 l8");
    assert_int_equal(last_sound(app), ASSET_WIN_SOUND);
    for (int loses = 0; loses < 2; loses++) {
        app = fixture_started("sharp");
        for (int i = 0; i < 5; i++) {
            app_apply(app, action_play((Point){i * (1 + loses), 0}));
            if (loses || i < 4)
                reply(app, (Point){i, 7});
        }
        assert_int_equal(last_sound(app), loses ? ASSET_LOSE_SOUND : ASSET_WIN_SOUND);
    }
}

TEST(the_computer_waits_300_ms)
{
    App *app = fixture_started("sharp");
    play_moves(app, "h8 h9");
    assert_int_equal(app->match_session.match.round.count, 1);
    answer(app, app->play.position, CORNER);
    wait_ms(app, 299);
    assert_int_equal(app->match_session.match.round.count, 1);
    wait_ms(app, 100);
    assert_int_equal(app->match_session.match.round.count, 2);
}

TEST(no_late_stone_follows_a_change)
{
    const Action changes[] = {ACT(ACTION_TAKE_BACK), ACT(ACTION_RESTART),
                              ACT(ACTION_LEVEL, ROOKIE)};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        for (int answered_first = 0; answered_first < 2; answered_first++) {
            App *app = fixture_started("sharp");
            play_moves(app, "h8");
            unsigned asked = app->play.position;
            if (answered_first)
                answer(app, asked, CORNER);
            app_apply(app, changes[i]);
            play_moves(app, "h8"); /* the very same board, but a new question */
            answer(app, asked, CORNER);
            fail_to_answer(app, asked, "late");
            wait_ms(app, 5000);
            assert_int_equal(app->match_session.match.round.count, 1);
            assert_false(app->play.ai == AI_FAILED);
        }
    }
}

TEST(a_fault_keeps_the_round_and_offers_two_ways_on)
{
    App *app = fixture_started("sharp");
    play_moves(app, "h8");
    fail_to_answer(app, app->play.position, "Sharp crashed");
    assert_int_equal(app->dialog.kind, DIALOG_FAULT);
    assert_int_equal(take_effects(app, EFFECT_THINK), 1);
    app_apply(app, ACT(ACTION_CONFIRM));
    assert_int_equal(take_effects(app, EFFECT_THINK), 1);
    assert_string_equal(play_acting_ai(app)->id, "sharp");
    fail_to_answer(app, app->play.position, "Sharp crashed");
    app_apply(app, ACT(ACTION_DECLINE));
    assert_int_equal(app->screen, SCREEN_LEVELS);
    app_apply(app, ACT(ACTION_LEVEL, ROOKIE));
    assert_string_equal(play_acting_ai(app)->id, "rookie");
    assert_int_equal(app->match_session.match.round.count, 1);
}

TEST(losing_progress_asks_first)
{
    const Action costly[] = {ACT(ACTION_NEW_MATCH), ACT(ACTION_VS_COMPUTER),
                             ACT(ACTION_BOARD_SIZE, 9)};
    for (size_t i = 0; i < sizeof costly / sizeof *costly; i++) {
        App *app = fixture_started("human");
        play_moves(app, "h8");
        app_apply(app, costly[i]);
        play_moves(app, "h9");
        app_apply(app, ACT(ACTION_BACK));
        assert_int_equal(app->match_session.match.round.count, 1);
        take_effects(app, EFFECT_WRITE);
        assert_int_equal(writes_made[WRITE_SETTINGS], 0);
        app_apply(app, costly[i]);
        app_apply(app, ACT(ACTION_CONFIRM));
        assert_int_equal(app->match_session.match.round.count, 0);
        app_apply(app, ACT(ACTION_TWO_PLAYERS));
        assert_int_equal(app->dialog.kind, DIALOG_NONE);
    }
}

TEST(settings_that_differ_from_the_saved_match_ask)
{
    Match saved;
    match_init(&saved, 9, "human", (RoundStamp){1, 2, 3});
    match_play(&saved, CORNER);
    App *app = fixture_resumed("sharp", &saved);
    assert_int_equal(app->dialog.kind, DIALOG_RESUME);
    app_apply(app, ACT(ACTION_BACK));
    assert_int_equal(app->match_session.match.round.count, 1);
    assert_int_equal(app->settings.board_size, 9);
    assert_string_equal(app->settings.opponent, "human");

    AppStart *start = fixture_start("sharp", FIXTURE_AIS);
    start->saved = &saved;
    fixture_settings()->new_match = true;
    app = fixture_launch(start);
    assert_int_equal(app->dialog.kind, DIALOG_NONE);
    assert_int_equal(app->match_session.match.round.board.size, 15);
}

TEST(the_question_about_the_saved_match_waits_for_review_to_close)
{
    Match saved;
    match_init(&saved, 15, "sharp", (RoundStamp){1, 2, 3});
    match_play(&saved, CORNER);
    App *app = fixture_resumed("human", &saved);
    open_moves(app, BLACK_WINS);
    app_apply(app, ACT(ACTION_STEP, -1));
    assert_int_equal(app->dialog.kind, DIALOG_NONE);
    assert_int_equal(review_page_shown(&app->review).count, 8);
    app_apply(app, ACT(ACTION_BACK));
    assert_int_equal(app->dialog.kind, DIALOG_RESUME);
}

TEST(a_restart_is_undone_by_taking_back)
{
    App *app = fixture_started("human");
    play_moves(app, "h8 h9 i8");
    RoundStamp stamp = app->match_session.match.stamp;
    app_apply(app, ACT(ACTION_RESTART));
    assert_int_equal(app_game(app)->count, 0);
    assert_true(session_can_undo_restart(app_session(app)));
    play_moves(app, "a1");
    assert_false(session_can_undo_restart(app_session(app)));
    app_apply(app, ACT(ACTION_RESTART));
    const int counts[] = {1, 0, 3, 2};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        app_apply(app, ACT(ACTION_TAKE_BACK));
        assert_int_equal(app_game(app)->count, counts[i]);
    }
    assert_true(app->match_session.match.stamp.id == stamp.id);
}

TEST(a_restart_is_undone_past_the_computers_first_stone_but_not_past_a_round)
{
    App *app = fixture_started("sharp");
    play_moves(app, "h8");
    app_apply(app, ACT(ACTION_RESTART));
    play_moves(app, "h8");
    app_apply(app, ACT(ACTION_RESIGN));
    app_apply(app, ACT(ACTION_PLAY_AGAIN));
    reply(app, CORNER);
    assert_false(session_can_take_back(app_session(app)));
    play_moves(app, "h8");
    for (int click = 0; click < 2; click++) {
        app_apply(app, ACT(ACTION_RESTART));
        reply(app, (Point){1, 1});
    }
    app_apply(app, ACT(ACTION_LEVEL, ROOKIE));
    app_apply(app, ACT(ACTION_TAKE_BACK));
    assert_int_equal(app_game(app)->count, 2);
    assert_string_equal(app->match_session.match.opponent, "rookie");
}

TEST(a_level_that_cannot_play_is_named_and_replaced)
{
    App *app = fixture_started("gone");
    assert_true(has_notice(app, "\"gone\""));
    assert_string_equal(app->match_session.match.opponent, "steady");
    assert_string_equal(app->settings.opponent, "gone");

    app = fixture_started("big");
    app_apply(app, ACT(ACTION_BOARD_SIZE, 9));
    assert_true(has_notice(app, "Big does not play"));
    app_apply(app, ACT(ACTION_LEVEL, BIG_ONLY));
    assert_string_equal(app->match_session.match.opponent, "steady");
}

TEST(watching_pauses_and_leaves_the_match_alone)
{
    App *app = fixture_started("human");
    play_moves(app, "h8");
    app_apply(app, ACT(ACTION_SCREEN, SCREEN_WATCH));
    app_apply(app, ACT(ACTION_WATCH_PICK, SHARP, SEAT_TWO));
    app_apply(app, ACT(ACTION_WATCH));
    play_moves(app, "c3");
    reply(app, CORNER);
    assert_string_equal(play_acting_ai(app)->id, "sharp");
    app_apply(app, ACT(ACTION_PAUSE));
    reply(app, (Point){1, 1});
    assert_int_equal(app_game(app)->count, 1);
    app_apply(app, ACT(ACTION_PAUSE));
    wait_ms(app, 1);
    assert_int_equal(app_game(app)->count, 2);
    app_apply(app, ACT(ACTION_LEAVE));
    assert_true(point_equal(app_game(app)->moves[0], (Point){7, 7}));
}

TEST(options_stay_in_range_and_reach_the_settings)
{
    App *app = fixture_started("sharp");
    const AiOption *options = app->catalog.ais[SHARP].options;
    for (int i = 0; i < 3; i++) {
        app_apply(app, ACT(ACTION_OPTION, SHARP * AI_OPTIONS_MAX, 1));
        app_apply(app, ACT(ACTION_OPTION, SHARP * AI_OPTIONS_MAX + 1, -1));
    }
    assert_int_equal(options[0].value, 5);
    assert_string_equal(app->settings.options[0].value, "5");
    assert_string_equal(app->settings.options[1].value, "wild");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_after_the_win_is_ignored),
        cmocka_unit_test(an_occupied_point_does_nothing_at_all),
        cmocka_unit_test(only_a_player_who_loses_alone_hears_the_losing_sound),
        cmocka_unit_test(the_computer_waits_300_ms),
        cmocka_unit_test(no_late_stone_follows_a_change),
        cmocka_unit_test(a_fault_keeps_the_round_and_offers_two_ways_on),
        cmocka_unit_test(losing_progress_asks_first),
        cmocka_unit_test(settings_that_differ_from_the_saved_match_ask),
        cmocka_unit_test(the_question_about_the_saved_match_waits_for_review_to_close),
        cmocka_unit_test(a_restart_is_undone_by_taking_back),
        cmocka_unit_test(a_restart_is_undone_past_the_computers_first_stone_but_not_past_a_round),
        cmocka_unit_test(a_level_that_cannot_play_is_named_and_replaced),
        cmocka_unit_test(watching_pauses_and_leaves_the_match_alone),
        cmocka_unit_test(options_stay_in_range_and_reach_the_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
