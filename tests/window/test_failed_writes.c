/* Real writes that fail, and then succeed. A file where a folder should be stops even root. */
#include "tests/window/fixture.h"

#include "engine/os/paths.h"

static char *block_games_folder(void)
{
    g_autofree char *data = path_in(FOLDER_DATA, NULL);
    char *games = path_in(FOLDER_DATA, "games");
    assert_true(folder_make(data, NULL) && file_write(games, "", 0, NULL));
    return games;
}

static int count_files(const char *folder)
{
    g_auto(GStrv) names = NULL;
    folder_names(folder, &names, NULL);
    return (int)g_strv_length(names);
}

TEST(a_round_that_could_not_be_kept_is_kept_when_it_can_be)
{
    g_autofree char *games = block_games_folder();
    Frontend *frontend = open_game((Launch){0});
    const App *app = &frontend->services.app;
    play_in_turn(frontend, BLACK_WINS);
    frontend_act(frontend, ACT(ACTION_PLAY_AGAIN));
    assert_true(has_notice(app, "not in your games yet"));
    assert_true(file_remove(games, NULL));
    RUN_UNTIL(frontend, app->notices.count == 0);
    assert_int_equal(count_files(games), 1);
    frontend_close(frontend);
}

TEST(a_window_that_is_closed_without_asking_tries_once_more)
{
    g_autofree char *games = block_games_folder();
    Frontend *frontend = open_game((Launch){0});
    play_in_turn(frontend, BLACK_WINS);
    frontend_act(frontend, ACT(ACTION_QUIT));
    assert_false(frontend->quit);
    assert_true(file_remove(games, NULL));
    frontend_close(frontend);
    assert_int_equal(count_files(games), 1);
}

TEST(games_on_a_new_profile_is_an_empty_page)
{
    Frontend *frontend = open_game((Launch){0});
    const App *app = &frontend->services.app;
    frontend_act(frontend, ACT(ACTION_SCREEN, SCREEN_GAMES));
    RUN_UNTIL(frontend, app->games.ready);
    assert_int_equal(app->notices.count, 0);
    assert_contains(game_list_placeholder(&app->games), "will appear here");
    frontend_close(frontend);
}

TEST(a_chosen_theme_is_there_at_the_next_start)
{
    Frontend *frontend = open_game((Launch){0});
    const App *app = &frontend->services.app;
    int night = (int)(catalog_find_theme(&app->catalog, "night") - app->catalog.themes);
    frontend_act(frontend, ACT(ACTION_THEME, night));
    assert_string_equal(frontend->services.storage.saved_settings.theme, "wood");
    RUN_UNTIL(frontend, strcmp(frontend->services.storage.saved_settings.theme, "night") == 0);
    frontend_close(frontend);
    frontend = open_game((Launch){0});
    assert_string_equal(frontend->services.theme_loader.worn, "night");
    frontend_close(frontend);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_round_that_could_not_be_kept_is_kept_when_it_can_be),
        SCRATCH_TEST(a_window_that_is_closed_without_asking_tries_once_more),
        SCRATCH_TEST(games_on_a_new_profile_is_an_empty_page),
        SCRATCH_TEST(a_chosen_theme_is_there_at_the_next_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
