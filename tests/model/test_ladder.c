#include "tests/model/fixture.h"

#include "game/model/levels.h"
#include "game/model/rating.h"

enum { MASTER = BIG_ONLY };

static App *started(const char *opponent)
{
    App *app = fixture_launch(fixture_ladder_start(opponent));
    load_progress(app);
    take_effects(app, EFFECT_WRITE);
    return app;
}

static void assert_opponent(const App *app, const char *id, const char *name)
{
    assert_string_equal(app->match_session.match.opponent, id);
    assert_string_equal(session_name(&app->match_session, SEAT_TWO), name);
    assert_string_equal(app->settings.opponent, id);
}

static int rounds_rated(const App *app)
{
    return (int)app->progress.playing.history->len;
}

TEST(master_starts_above_sharp_and_then_stays_where_it_was_left)
{
    App *app = started("sharp");
    app_apply(app, ACT(ACTION_LEVEL, MASTER));
    assert_opponent(app, "master-6", "Master 6");
    app_apply(app, ACT(ACTION_LADDER_STEP, 9));
    app_apply(app, ACT(ACTION_LEVEL, ROOKIE));
    app_apply(app, ACT(ACTION_LEVEL, MASTER));
    assert_opponent(app, "master-9", "Master 9");
    app_apply(app, ACT(ACTION_LADDER_STEP, 0));
    app_apply(app, ACT(ACTION_LADDER_STEP, LADDER_STEPS + 1));
    assert_opponent(app, "master-9", "Master 9");
    play_moves(app, "h8");
    assert_string_equal(play_acting_ai(app)->id, "master");
}

TEST(somebody_who_played_master_before_the_ladder_keeps_it)
{
    AppStart *start = fixture_ladder_start("master");
    g_strlcpy(fixture_settings()->level, "master", ID_SIZE);
    App *app = fixture_launch(start);
    app_apply(app, ACT(ACTION_LEVEL, SHARP));
    app_apply(app, ACT(ACTION_LEVEL, MASTER));
    assert_opponent(app, "master", "Master");

    start = fixture_ladder_start("sharp");
    start->catalog.ais[MASTER].options[0].value = 3;
    app = fixture_launch(start);
    app_apply(app, ACT(ACTION_LEVEL, MASTER));
    assert_opponent(app, "master", "Master");
    assert_int_equal(app->catalog.ais[MASTER].options[0].value, 3);
}

TEST(a_strength_leaves_the_ladder_and_the_top_step_returns_to_it)
{
    App *app = started("master-8");
    app_apply(app, ACT(ACTION_OPTION, MASTER * AI_OPTIONS_MAX, -1));
    assert_opponent(app, "master", "Master");
    assert_int_equal(level_step(app, "master"), 0);
    win_round(app);
    assert_int_equal(rounds_rated(app), 0);
    app_apply(app, ACT(ACTION_LADDER_STEP, LADDER_STEPS));
    assert_int_equal(app->catalog.ais[MASTER].options[0].value, 5);
    assert_int_equal(level_step(app, "master"), LADDER_STEPS);
    assert_int_equal(rounds_rated(app), 0);
}

TEST(a_round_counts_once_and_taking_a_loss_back_does_not_undo_it)
{
    App *app = started("steady-4");
    play_moves(app, "a3");
    reply(app, (Point){0, 0});
    app_apply(app, ACT(ACTION_RESIGN));
    int rating = rating_value(&app->progress.playing);
    assert_true(rating < PROGRESS_FIRST_RATING);
    assert_int_equal(rating_of_round(app).change, rating - PROGRESS_FIRST_RATING);
    take_effects(app, EFFECT_WRITE);
    assert_int_equal(writes_made[WRITE_PROGRESS], 1);
    app_apply(app, ACT(ACTION_TAKE_BACK));
    win_round(app);
    assert_false(rating_of_round(app).rated);
    assert_int_equal(rating_value(&app->progress.playing), rating);
    assert_int_equal(app->progress.steps[3].losses, 1);
    assert_int_equal(app->progress.steps[3].wins, 0);
}

TEST(a_take_back_or_a_change_of_step_leaves_a_round_unrated)
{
    const Action spoilers[] = {ACT(ACTION_TAKE_BACK), ACT(ACTION_LADDER_STEP, 1)};
    for (size_t i = 0; i < G_N_ELEMENTS(spoilers); i++) {
        App *app = started("master-9");
        play_moves(app, "a3");
        reply(app, (Point){0, 0});
        app_apply(app, spoilers[i]);
        win_round(app);
        assert_int_equal(rounds_rated(app), 0);
    }
    App *app = started(OPPONENT_HUMAN);
    play_moves(app, BLACK_WINS);
    assert_int_equal(rounds_rated(app), 0);
}

TEST(a_step_chosen_after_the_computers_first_stone_is_rated)
{
    App *app = started("rookie");
    win_round(app);
    app_apply(app, ACT(ACTION_PLAY_AGAIN));
    reply(app, (Point){0, 0});
    app_apply(app, ACT(ACTION_LADDER_STEP, 2));
    win_round(app);
    assert_int_equal(app->progress.steps[1].wins, 1);
}

TEST(two_wins_lead_to_a_higher_step)
{
    App *app = started("rookie");
    win_round(app);
    assert_int_equal(rating_of_round(app).next_step, 0);
    app_apply(app, ACT(ACTION_PLAY_AGAIN));
    win_round(app);
    int next = rating_of_round(app).next_step;
    assert_in_range(next, 2, 3);
    app_apply(app, ACT(ACTION_CHALLENGE, next));
    assert_opponent(app, ladder_step(next)->id, ladder_step(next)->name);
    assert_int_equal(match_round_number(&app->match_session.match), 3);
}

TEST(a_challenge_keeps_the_round_in_progress_for_take_back)
{
    App *app = started("sharp");
    play_moves(app, "h8");
    app_apply(app, ACT(ACTION_SCREEN, SCREEN_LEARN));
    app_apply(app, ACT(ACTION_CHALLENGE, 2));
    assert_true(app_shows_session(app));
    assert_int_equal(app_game(app)->count, 0);
    app_apply(app, ACT(ACTION_TAKE_BACK));
    assert_int_equal(app_game(app)->count, 1);

    app = started(OPPONENT_HUMAN);
    play_moves(app, "h8");
    app_apply(app, ACT(ACTION_CHALLENGE, 2));
    assert_int_equal(app->dialog.kind, DIALOG_NEW_MATCH);
    app_apply(app, ACT(ACTION_CONFIRM));
    assert_opponent(app, "rookie-2", "Rookie 2");
}

TEST(a_round_that_ended_just_before_a_kill_counts_at_the_next_start)
{
    App *app = started("sharp");
    win_round(app);
    Match saved = app->match_session.match;
    AppStart *start = fixture_ladder_start("sharp");
    start->saved = &saved;
    app = fixture_launch(start);
    load_progress(app);
    assert_int_equal(app->progress.steps[4].wins, 1);
}

TEST(reset_asks_first_and_a_failed_write_is_tried_again)
{
    App *app = started("rookie");
    win_round(app);
    progress_finish_lesson(&app->progress, "five");
    app_apply(app, ACT(ACTION_RESET_PROGRESS));
    app_apply(app, ACT(ACTION_DECLINE));
    assert_int_equal(rounds_rated(app), 1);
    failing_writes = 1U << WRITE_PROGRESS;
    app_apply(app, ACT(ACTION_RESET_PROGRESS));
    app_apply(app, ACT(ACTION_CONFIRM));
    assert_int_equal(rounds_rated(app) + (int)app->progress.lessons->len, 0);
    assert_false(rating_of_round(app).rated);
    take_effects(app, EFFECT_WRITE);
    assert_true(has_notice(app, "Your progress is not saved: the disk is full"));
    failing_writes = 0;
    wait_ms(app, 8000);
    take_effects(app, EFFECT_WRITE);
    assert_int_equal(writes_made[WRITE_PROGRESS], 1);
    assert_false(has_notice(app, "progress"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(master_starts_above_sharp_and_then_stays_where_it_was_left),
        cmocka_unit_test(somebody_who_played_master_before_the_ladder_keeps_it),
        cmocka_unit_test(a_strength_leaves_the_ladder_and_the_top_step_returns_to_it),
        cmocka_unit_test(a_round_counts_once_and_taking_a_loss_back_does_not_undo_it),
        cmocka_unit_test(a_take_back_or_a_change_of_step_leaves_a_round_unrated),
        cmocka_unit_test(a_step_chosen_after_the_computers_first_stone_is_rated),
        cmocka_unit_test(two_wins_lead_to_a_higher_step),
        cmocka_unit_test(a_challenge_keeps_the_round_in_progress_for_take_back),
        cmocka_unit_test(a_round_that_ended_just_before_a_kill_counts_at_the_next_start),
        cmocka_unit_test(reset_asks_first_and_a_failed_write_is_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
