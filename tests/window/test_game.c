#include "tests/window/fixture.h"

#include "game/model/online_session.h"
#include "game/sdl/events.h"

#include <stdlib.h>

static int kept_games(Frontend *frontend)
{
    GameLibrary library;
    g_autofree char *folder = storage_folder(&frontend->services.app, FOLDER_GAMES);
    assert_true(library_list(folder, NULL, &library, NULL));
    int count = library.game_count;
    library_free(&library);
    return count;
}

static const char *write_settings(const char *text)
{
    const char *path = scratch_known(FOLDER_CONFIG, "fiveline.cfg");
    scratch_put(path, text, strlen(text));
    return path;
}

TEST(a_round_counts_and_is_kept_once_across_restarts)
{
    Frontend *frontend = open_game((Launch){0});
    play_in_turn(frontend, BLACK_WINS);
    frontend_close(frontend);
    frontend = open_game((Launch){0});
    assert_int_equal(match_score(&app_session(&frontend->services.app)->match).wins[SEAT_ONE], 1);
    assert_int_equal(kept_games(frontend), 1);
    frontend_act(frontend, ACT(ACTION_TAKE_BACK));
    assert_int_equal(kept_games(frontend), 0);
    play_in_turn(frontend, "l8");
    frontend_act(frontend, ACT(ACTION_PLAY_AGAIN));
    assert_int_equal(match_score(&app_session(&frontend->services.app)->match).wins[SEAT_ONE], 1);
    assert_int_equal(kept_games(frontend), 1);
    frontend_close(frontend);
}

TEST(a_change_keeps_the_users_text_and_a_flag_stays_out_of_it)
{
    const char *path = write_settings("# mine\nsound = true; # loud\nboard_sise = 9;\n");
    Frontend *frontend = open_game((Launch){.theme = "night"});
    assert_true(has_notice(&frontend->services.app, "fiveline.cfg:3"));
    frontend_act(frontend, ACT(ACTION_TOGGLE, SWITCH_SOUND));
    frontend_close(frontend);
    assert_file_holds(path, "# mine\nsound = false; # loud\nboard_sise = 9;\n");
}

TEST(a_gomocup_program_can_be_named_by_its_path)
{
    const char *path = scratch_known(FOLDER_CONFIG, "pbrain-Mine");
    Launch launch = {.ai = formatted("pbrain:%s", path)};
    Problem problem;
    assert_false(launch_check(&launch, &problem));
    assert_contains(problem.text, "there is no Gomocup program at");
    scratch_put(path, "", 0);
    assert_true(launch_check(&launch, &problem));
    const char *settings = write_settings("gomocup = { mine = \"elsewhere\"; };\n");
    Frontend *frontend = open_game(launch);
    const App *app = &frontend->services.app;
    assert_string_equal(session_name(app_session(app), SEAT_TWO), "Mine");
    assert_contains(catalog_find_ai(&app->catalog, "mine")->path, "pbrain-Mine");
    assert_int_equal(app->notices.count, 0);
    frontend_close(frontend);
    assert_file_holds(settings, "gomocup = { mine = \"elsewhere\"; };\n");
}

TEST(a_file_that_cannot_be_read_is_left_alone)
{
    Frontend *frontend = open_game((Launch){.size = 9});
    play_in_turn(frontend, "e5");
    frontend_close(frontend);
    const char *path = write_settings("sound = = true\n");
    frontend = open_game((Launch){0});
    assert_true(app_shows_session(&frontend->services.app));
    assert_int_equal(frontend->services.app.match_session.match.round.count, 1);
    frontend_act(frontend, ACT(ACTION_TOGGLE, SWITCH_SOUND));
    assert_true(has_notice(&frontend->services.app, "not saved"));
    frontend_close(frontend);
    assert_file_holds(path, "sound = = true\n");
}

TEST(a_crashing_level_is_named_and_the_round_goes_on)
{
    install_rogue("crash-thinking");
    Frontend *frontend = open_game((Launch){.ai = "crash-thinking"});
    App *app = &frontend->services.app;
    play_in_turn(frontend, "h8");
    RUN_UNTIL(frontend, app->dialog.kind == DIALOG_FAULT);
    assert_contains(app->dialog.text.text, "crashed");
    frontend_act(frontend, ACT(ACTION_DECLINE));
    frontend_act(frontend, ACT(ACTION_LEVEL,
                               (int)(catalog_find_ai(&app->catalog, "sharp") - app->catalog.ais)));
    RUN_UNTIL(frontend, app->match_session.match.round.count == 2);
    frontend_close(frontend);
}

TEST(a_plugin_dropped_in_appears_and_can_be_left_hanging)
{
    Frontend *frontend = open_game((Launch){.ai = "hang-thinking"});
    App *app = &frontend->services.app;
    assert_true(has_notice(app, "\"hang-thinking\""));
    install_rogue("hang-thinking");
    RUN_UNTIL(frontend, strcmp(app->match_session.match.opponent, "hang-thinking") == 0);
    assert_false(has_notice(app, "\"hang-thinking\""));
    play_in_turn(frontend, "h8");
    settle(frontend);
    assert_true(frontend->services.thinker.job.busy);
    frontend_act(frontend, ACT(ACTION_TAKE_BACK));
    RUN_UNTIL(frontend, !frontend->services.thinker.job.busy);
    assert_int_equal(app->match_session.match.round.count, 0);
    assert_int_equal(app->dialog.kind, DIALOG_NONE);
    frontend_close(frontend);
}

static Uint32 corner_color(const Frontend *frontend)
{
    return *(const Uint32 *)frontend->painter.surface->pixels & 0xFFFFFF;
}

TEST(a_dropped_theme_is_installed_and_follows_its_file)
{
    scratch_file("mine/theme.cfg", "interface = { background = \"#102030\"; };");
    Frontend *frontend = open_game((Launch){0});
    App *app = &frontend->services.app;
    drop_file(frontend, scratch_at("mine"));
    RUN_UNTIL(frontend, corner_color(frontend) == 0x102030);

    g_autofree char *themes = storage_folder(app, FOLDER_THEMES);
    const char *installed = scratch_join(themes, "mine/theme.cfg");
    const char *broken = "\ninterface = { background = 12; };";
    assert_true(file_write(installed, broken, strlen(broken), NULL));
    RUN_UNTIL(frontend, has_notice(app, "theme.cfg:2"));
    assert_int_equal(corner_color(frontend), 0x102030);

    const char *mended = "interface = { background = \"#302010\"; };";
    assert_true(file_write(installed, mended, strlen(mended), NULL));
    RUN_UNTIL(frontend, corner_color(frontend) == 0x302010 && !has_notice(app, "theme.cfg:2"));
    frontend_close(frontend);
}

TEST(a_lost_round_is_analysed_unasked_and_the_analysis_kept)
{
    write_settings("opponent = \"sharp\";\n");
    Frontend *frontend = open_game((Launch){0});
    App *app = &frontend->services.app;
    for (int i = 0; !session_is_over(app_session(app)); i++) {
        frontend_act(frontend, action_play((Point){2 * (i % 8), 14 * (i / 8)}));
        RUN_UNTIL(frontend, play_accepts_point(app) || session_is_over(app_session(app)));
    }
    RUN_UNTIL(frontend, app->progress.reviewed->len == 1);
    frontend_close(frontend);

    frontend = open_game((Launch){0});
    app = &frontend->services.app;
    frontend_act(frontend, ACT(ACTION_REVIEW));
    settle(frontend);
    assert_true(!app->review.analysing && review_page_shows_moment(&app->review));
    Point played = review_page_moment(&app->review)->played;
    frontend_act(frontend, ACT(ACTION_TRY_AGAIN));
    frontend_act(frontend, action_play(played));
    RUN_UNTIL(frontend, words_of(app)->choice_count == 1);
    assert_non_null(strstr(words_of(app)->instruction.text, "is what you played"));
    frontend_close(frontend);
}

TEST(a_dropped_record_is_analysed_beside_the_match)
{
    Frontend *frontend = open_game((Launch){0});
    App *app = &frontend->services.app;
    play_in_turn(frontend, "a1");
    drop_file(frontend, scratch_file("game.txt", "h8 a1 i8 a3 j8 a5 k8 g8 l8"));
    frontend_act(frontend, ACT(ACTION_ANALYSE));
    RUN_UNTIL(frontend, !app->review.analysing);
    assert_int_equal(app->review.analysis.state, REVIEW_DONE);
    frontend_act(frontend, ACT(ACTION_SHOW_PROOF));
    assert_non_null(review_page_line(&app->review));
    assert_true(review_page_step(&app->review) > 0 && review_page_step(&app->review) <= 6);
    drop_file(frontend, scratch_file("bad.sgf", "not a game"));
    assert_true(has_notice(app, "bad.sgf"));
    g_autofree char *uri = g_filename_to_uri(scratch_file("a b.txt", "h8 h9"), NULL, NULL);
    services_open_text(&frontend->services, scratch_format("%s\r\n", uri));
    assert_int_equal(app->review.replay->game.count, 2);
    assert_false(has_notice(app, "bad.sgf"));
    assert_int_equal(app->match_session.match.round.count, 1);
    frontend_close(frontend);
}

static void drop_event(Frontend *frontend, Uint32 type, const char *text)
{
    events_handle(frontend,
                  &(SDL_Event){.drop = {.type = type, .file = text ? SDL_strdup(text) : NULL}});
} /* NOLINT(clang-analyzer-unix.Malloc): the game frees the text */

TEST(text_dropped_a_line_at_a_time_is_one_record)
{
    static const char *const LINES[] = {"(;GM[4]SZ[15]", ";B[hh];W[hi]", ";B[ii])"};
    Frontend *frontend = open_game((Launch){0});
    const App *app = &frontend->services.app;
    for (int drop = 0; drop < 2; drop++) {
        drop_event(frontend, SDL_DROPBEGIN, NULL);
        for (size_t i = 0; i < SDL_arraysize(LINES); i++)
            drop_event(frontend, SDL_DROPTEXT, LINES[i]);
        drop_event(frontend, SDL_DROPCOMPLETE, NULL);
        settle(frontend);
        assert_int_equal(app->review.replay->game.count, 3);
        assert_int_equal(app->notices.count, 0);
    }
    frontend_close(frontend);
}

TEST(no_input_method_listens_at_the_board)
{
    Frontend *frontend = open_game((Launch){0});
    assert_false(SDL_IsTextInputActive());
    frontend_close(frontend);
}

TEST(a_host_cannot_join_its_own_match)
{
    Frontend *frontend = open_game((Launch){0});
    App *app = &frontend->services.app;
    frontend_act(frontend, ACT(ACTION_HOST, ONLINE_THIS_MACHINE));
    RUN_UNTIL(frontend, online_session_snapshot(app) &&
                            online_session_snapshot(app)->phase == ONLINE_PLAYING);
    assert_true(online_act(frontend->services.link.online, (Event){.kind = EVENT_RESIGN}));
    RUN_UNTIL(frontend, session_is_over(app_session(app)));
    services_open_text(&frontend->services, online_session_snapshot(app)->invitation);
    assert_true(has_notice(app, "your own invitation") && online_session_snapshot(app)->hosting);
    frontend_close(frontend);
}

/* Whatever happens, repainting only what changed gives the same pixels as repainting it all. */
TEST(partial_painting_leaves_no_trace)
{
    static const Action actions[] = {
        {.kind = ACTION_PLAY, 7, 7},      {.kind = ACTION_PLAY, 0, 0},
        {.kind = ACTION_PLAY, 8, 8},      {.kind = ACTION_PLAY, 14, 14},
        {.kind = ACTION_PLAY, 9, 9},      {.kind = ACTION_PLAY, 0, 14},
        {.kind = ACTION_PLAY, 6, 6},      {.kind = ACTION_PLAY, 14, 0},
        {.kind = ACTION_PLAY, 5, 5},      {.kind = ACTION_NONE, 0, 0},
        {.kind = ACTION_NONE, 0, 0},      {.kind = ACTION_REVIEW, 0, 0},
        {.kind = ACTION_STEP, -2, 0},     {.kind = ACTION_BACK, 0, 0},
        {.kind = ACTION_TAKE_BACK, 0, 0}, {.kind = ACTION_SCREEN, SCREEN_HELP, 0},
        {.kind = ACTION_BACK, 0, 0}};
    Frontend *frontend = open_game((Launch){0});
    const SDL_Surface *surface = frontend->painter.surface;
    size_t size = (size_t)surface->pitch * (size_t)surface->h;
    void *partial = test_malloc(size);
    for (size_t i = 0; i < SDL_arraysize(actions); i++) {
        frontend->services.app.now += 500;
        frontend_act(frontend, actions[i]);
        frontend_present(frontend);
        memcpy(partial, surface->pixels, size);
        frontend->painter.damage = (Damage){0};
        frontend_present(frontend);
        assert_int_equal(memcmp(partial, surface->pixels, size), 0);
    }
    test_free(partial);
    frontend_close(frontend);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_round_counts_and_is_kept_once_across_restarts),
        SCRATCH_TEST(a_change_keeps_the_users_text_and_a_flag_stays_out_of_it),
        SCRATCH_TEST(a_gomocup_program_can_be_named_by_its_path),
        SCRATCH_TEST(a_file_that_cannot_be_read_is_left_alone),
        SCRATCH_TEST(a_crashing_level_is_named_and_the_round_goes_on),
        SCRATCH_TEST(a_plugin_dropped_in_appears_and_can_be_left_hanging),
        SCRATCH_TEST(a_dropped_theme_is_installed_and_follows_its_file),
        SCRATCH_TEST(a_lost_round_is_analysed_unasked_and_the_analysis_kept),
        SCRATCH_TEST(a_dropped_record_is_analysed_beside_the_match),
        SCRATCH_TEST(text_dropped_a_line_at_a_time_is_one_record),
        SCRATCH_TEST(no_input_method_listens_at_the_board),
        SCRATCH_TEST(a_host_cannot_join_its_own_match),
        SCRATCH_TEST(partial_painting_leaves_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
