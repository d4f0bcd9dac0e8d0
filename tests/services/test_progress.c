#include "tests/services/fixture.h"

static Services *open_shown(Launch launch)
{
    Services *services = open_services(launch);
    assert_false(services->app.progress_loaded);
    services_frame_shown(services);
    return services;
}

static void resign_after_one_reply(Services *services)
{
    act(services, action_play((Point){7, 7}));
    SERVE_UNTIL(app_game(&services->app)->count == 2);
    act(services, ACT(ACTION_RESIGN));
}

TEST(a_step_plays_as_itself_and_its_round_is_rated_and_named)
{
    Services *services = open_shown((Launch){.ai = "master-6"});
    resign_after_one_reply(services);
    assert_int_equal(session_thought(app_session(&services->app), SEAT_TWO)->evaluation.depth, 1);
    g_auto(GStrv) names = NULL;
    folder_names(scratch_known(FOLDER_DATA, "games"), &names, NULL);
    assert_int_equal(g_strv_length(names), 1);
    g_autofree char *record = NULL;
    file_load_text(scratch_join(scratch_known(FOLDER_DATA, "games"), names[0]), SIZE_MAX, &record,
                   NULL, NULL);
    assert_non_null(strstr(record, "PW[Master 6]"));
    int rating = rating_value(&services->app.progress.playing);
    close_services(services);

    services = open_shown((Launch){.ai = "master-6"});
    assert_int_equal(rating_value(&services->app.progress.playing), rating);
    assert_int_equal(services->app.progress.steps[5].losses, 1);
    close_services(services);
}

TEST(a_second_window_leaves_the_file_alone_and_says_so)
{
    Services *first = open_shown((Launch){0}), *second = open_shown((Launch){.ai = "rookie"});
    resign_after_one_reply(second);
    assert_true(has_notice(&second->app, "Your progress is not saved"));
    assert_false(g_file_test(scratch_known(FOLDER_DATA, "progress.cfg"), G_FILE_TEST_EXISTS));
    close_services(second);
    close_services(first);
}

TEST(a_damaged_file_is_kept_and_reported)
{
    scratch_put(scratch_known(FOLDER_DATA, "progress.cfg"), "playing = {", 11);
    Services *services = open_shown((Launch){0});
    assert_true(has_notice(&services->app, "progress.cfg.aside-1"));
    assert_file_holds(scratch_known(FOLDER_DATA, "progress.cfg.aside-1"), "playing = {");
    close_services(services);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_step_plays_as_itself_and_its_round_is_rated_and_named),
        SCRATCH_TEST(a_second_window_leaves_the_file_alone_and_says_so),
        SCRATCH_TEST(a_damaged_file_is_kept_and_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
