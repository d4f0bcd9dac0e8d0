#include "tests/window/fixture.h"

#include "engine/os/program.h"
#include "engine/words/records.h"

static bool shows(const Frontend *frontend, const char *text)
{
    const Tree *tree = &frontend->ui.gui.tree;
    for (int i = 0; i < tree_count(tree); i++) {
        if (strcmp(tree_node(tree, i)->label, text) == 0)
            return true;
    }
    return false;
}

static void choose_language(Frontend *frontend, const char *code)
{
    frontend_act(frontend, ACT(ACTION_LANGUAGE, .text = code));
    RUN_UNTIL(frontend,
              strcmp(i18n_language(), code) == 0 && frontend->services.app.catalog_complete);
    settle(frontend);
}

TEST(each_language_holds_at_once_and_the_last_after_a_restart)
{
    Frontend *frontend = open_game((Launch){.ai = "sharp"});
    assert_true(shows(frontend, "Settings"));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (const Language *language = LANGUAGES + 1; language->code; language++) {
        choose_language(frontend, language->code);
        assert_false(shows(frontend, "Settings"));
        assert_true(shows(frontend, _("Settings")));
        assert_true(g_hash_table_add(seen, (char *)_("Place a stone where two lines cross.")));
        assert_string_equal(session_name(app_session(&frontend->services.app), SEAT_TWO),
                            _("Sharp"));
    }
    choose_language(frontend, "de");
    frontend_close(frontend);
    i18n_speak("en");
    frontend = open_game((Launch){0});
    assert_true(shows(frontend, "Einstellungen"));
    choose_language(frontend, "en");
    assert_true(shows(frontend, "Settings"));
    frontend_close(frontend);
}

TEST(plurals_and_the_names_of_levels_follow)
{
    Frontend *frontend = open_game((Launch){.language = "ru"});
    assert_string_equal(ngettext("%d move", "%d moves", 21), "%d ход");
    assert_string_equal(ngettext("%d move", "%d moves", 22), "%d хода");
    assert_string_equal(ngettext("%d move", "%d moves", 11), "%d ходов");
    assert_string_equal(player_title("Master 7"), "Мастер 7");
    assert_string_equal(player_title("Board 7"), "Board 7");

    frontend_close(frontend);
}

TEST(a_refusal_is_worded_again_and_a_kept_game_is_in_no_language)
{
    scratch_put(scratch_known(FOLDER_DATA, "themes/mine/theme.cfg"), "name = ", 7);
    Frontend *frontend = open_game((Launch){.language = "de"});
    App *app = &frontend->services.app;
    play_in_turn(frontend, BLACK_WINS);
    assert_null(strstr(app->catalog.refusals[0].reason.text, "syntax error"));
    choose_language(frontend, "en");
    assert_non_null(strstr(app->catalog.refusals[0].reason.text, "syntax error"));
    frontend_act(frontend, ACT(ACTION_SCREEN, SCREEN_GAMES));
    RUN_UNTIL(frontend, app->games.row_count == 1);
    settle(frontend);
    assert_true(shows(frontend, "Seat one vs Seat two"));
    frontend_close(frontend);
}

TEST(text_grows_to_twice_its_size_and_the_stepper_stays_in_sight)
{
    Frontend *frontend = open_game((Launch){.language = "en"});
    float scale = frontend->painter.scale;
    frontend_act(frontend, ACT(ACTION_SCREEN, SCREEN_SETTINGS));
    for (int i = 0; i < 5; i++) {
        frontend_act(frontend, ACT(ACTION_TEXT_SIZE, .value = 1));
        settle(frontend);
        const Node *stepper = tree_find(&frontend->ui.gui.tree, "text-size");
        assert_true(rect_contains(stepper->clip, rect_center(stepper->rect)));
    }
    assert_true(frontend->painter.scale == 2 * scale);
    frontend_close(frontend);
    frontend = open_game((Launch){.language = "en"});
    assert_int_equal(frontend->services.app.settings.text_size, 200);
    frontend_close(frontend);
}

int main(void)
{
    g_setenv("LANGUAGE", "en", TRUE);
    program_use_language();
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_language_holds_at_once_and_the_last_after_a_restart),
        SCRATCH_TEST(plurals_and_the_names_of_levels_follow),
        SCRATCH_TEST(a_refusal_is_worded_again_and_a_kept_game_is_in_no_language),
        SCRATCH_TEST(text_grows_to_twice_its_size_and_the_stepper_stays_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
