/* No write is given up: each is tried again soon, before the next round, and on quitting. */
#include "tests/model/fixture.h"

#include "game/model/saving.h"

#include <string.h>

enum { EVERY_WRITE = 15 };

static App *win_on_a_full_disk(void)
{
    App *app = fixture_started("human");
    writes_made[WRITE_MATCH] = 0;
    failing_writes = EVERY_WRITE;
    play_moves(app, BLACK_WINS);
    take_effects(app, EFFECT_WRITE);
    return app;
}

TEST(every_kind_of_write_is_tried_again_soon_and_its_notice_goes)
{
    App *app = win_on_a_full_disk();
    app_apply(app, ACT(ACTION_TOGGLE, SWITCH_SOUND));
    for (int i = 0; i < 20; i++) {
        assert_int_equal(take_effects(app, EFFECT_WRITE), 1);
        assert_int_equal(app->notices.count, 3);
        assert_int_equal(app->notices.items[0].kind, NOTICE_ERROR);
        assert_in_range(app_next_tick(app) - app->now, 1000, 8000);
        wait_ms(app, 8000);
    }
    failing_writes = 0;
    take_effects(app, EFFECT_WRITE);
    assert_true(writes_made[WRITE_MATCH] == 1 && writes_made[WRITE_KEEP] == 1 &&
                writes_made[WRITE_SETTINGS] == 1);
    assert_int_equal(app->notices.count, 0);
    assert_true(app_next_tick(app) == NEVER);

    failing_writes = 1U << WRITE_WITHDRAW;
    app_apply(app, ACT(ACTION_TAKE_BACK));
    take_effects(app, EFFECT_WRITE);
    assert_true(has_notice(app, "still in your games"));
    failing_writes = 0;
    wait_ms(app, 1000);
    take_effects(app, EFFECT_WRITE);
    assert_int_equal(writes_made[WRITE_WITHDRAW], 1);
}

TEST(a_dismissed_failure_is_not_said_again)
{
    App *app = fixture_started("human");
    failing_writes = EVERY_WRITE;
    play_moves(app, "h8");
    take_effects(app, EFFECT_WRITE);
    app_apply(app, ACT(ACTION_DISMISS_NOTICE));
    play_moves(app, "h9");
    take_effects(app, EFFECT_WRITE);
    assert_int_equal(app->notices.count, 0);
}

TEST(rounds_wait_their_turn_and_are_kept_before_the_match_forgets_them)
{
    App *app = win_on_a_full_disk();
    for (int round = 1; round < 50; round++) {
        app_apply(app, ACT(ACTION_PLAY_AGAIN));
        play_moves(app, BLACK_WINS);
        take_effects(app, EFFECT_WRITE);
    }
    failing_writes = 0;
    app_apply(app, ACT(ACTION_PLAY_AGAIN));
    const Writes *writes = &app->saving.writes;
    assert_int_equal(writes->items[0].round->match.round.count, 9);
    assert_int_equal(writes->items[writes->count - 1].kind, WRITE_MATCH);
    take_effects(app, EFFECT_WRITE);
    assert_int_equal(writes_made[WRITE_KEEP], 50);
}

TEST(a_win_taken_back_before_it_was_kept_is_never_kept)
{
    App *app = win_on_a_full_disk();
    failing_writes = 0;
    app_apply(app, ACT(ACTION_TAKE_BACK));
    take_effects(app, EFFECT_WRITE);
    assert_int_equal(writes_made[WRITE_KEEP], 0);
    assert_int_equal(app->notices.count, 0);
}

TEST(quitting_writes_first)
{
    App *app = win_on_a_full_disk();
    failing_writes = 0;
    app_apply(app, ACT(ACTION_QUIT));
    assert_int_equal(take_effects(app, EFFECT_QUIT), 1);
    assert_true(writes_made[WRITE_MATCH] == 1 && writes_made[WRITE_KEEP] == 1);
}

TEST(a_last_failure_is_said_and_the_player_decides)
{
    const ActionKind answers[] = {ACTION_BACK, ACTION_CONFIRM, ACTION_QUIT, ACTION_NONE};
    for (size_t i = 0; i < G_N_ELEMENTS(answers); i++) {
        App *app = win_on_a_full_disk();
        app_apply(app, ACT(ACTION_QUIT));
        assert_int_equal(take_effects(app, EFFECT_QUIT), 0);
        assert_int_equal(app->dialog.kind, DIALOG_UNSAVED);
        assert_non_null(strstr(app->dialog.text.text, "not in your games yet: the disk is full"));
        app_apply(app, ACT(answers[i]));
        bool waits = answers[i] == ACTION_NONE;
        assert_int_equal(take_effects(app, EFFECT_QUIT), !waits && answers[i] != ACTION_BACK);
        failing_writes = 0;
        wait_ms(app, 8000);
        assert_int_equal(take_effects(app, EFFECT_QUIT), waits);
    }
}

TEST(an_untouched_window_on_a_read_only_home_just_quits)
{
    App *app = fixture_launch(fixture_start("human", FIXTURE_AIS));
    failing_writes = EVERY_WRITE;
    app_update(app, MESSAGE(MESSAGE_WINDOW_SIZE, .size = {900, 700}));
    take_effects(app, EFFECT_WRITE);
    app_apply(app, ACT(ACTION_QUIT));
    assert_int_equal(take_effects(app, EFFECT_QUIT), 1);
}

TEST(a_theme_is_saved_only_once_it_has_been_drawn)
{
    static Settings saved;
    App *app = fixture_started("human");
    app_apply(app, ACT(ACTION_THEME, 1));
    app_apply(app, ACT(ACTION_TOGGLE, SWITCH_SOUND));
    app_update(app, MESSAGE(MESSAGE_THEME_DRAWN, .text = "wood"));
    take_effects(app, EFFECT_WRITE);
    saving_settings(app, &saved);
    assert_string_equal(saved.theme, "wood");
    app_update(app, MESSAGE(MESSAGE_THEME_DRAWN, .text = "long"));
    assert_int_equal(take_effects(app, EFFECT_WRITE), 1);
    saving_settings(app, &saved);
    assert_string_equal(saved.theme, "long");
}

TEST(no_effect_or_notice_is_dropped)
{
    App *app = fixture_started("human");
    for (int i = 0; i < 500; i++) {
        app_notify(app, TOPIC_PLUGINS, sentence("plugin %d", i).text);
        app_apply(app, ACT(ACTION_PASTE));
    }
    assert_int_equal(app->notices.count, 500);
    assert_int_equal(app->notices.items[499].kind, NOTICE_WARNING);
    assert_int_equal(take_effects(app, EFFECT_PASTE), 500);
}

TEST(a_sentence_that_is_too_long_shows_that_it_was_cut)
{
    for (int lead = 0; lead < 4; lead++) {
        g_autoptr(GString) text = g_string_new_len("abcd", lead);
        for (int i = 0; i < 400; i++)
            g_string_append(text, "五");
        Sentence cut = sentence("%s", text->str);
        assert_true(g_utf8_validate(cut.text, -1, NULL) && g_str_has_suffix(cut.text, "五…"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_write_is_tried_again_soon_and_its_notice_goes),
        cmocka_unit_test(a_dismissed_failure_is_not_said_again),
        cmocka_unit_test(rounds_wait_their_turn_and_are_kept_before_the_match_forgets_them),
        cmocka_unit_test(a_win_taken_back_before_it_was_kept_is_never_kept),
        cmocka_unit_test(quitting_writes_first),
        cmocka_unit_test(a_last_failure_is_said_and_the_player_decides),
        cmocka_unit_test(an_untouched_window_on_a_read_only_home_just_quits),
        cmocka_unit_test(a_theme_is_saved_only_once_it_has_been_drawn),
        cmocka_unit_test(no_effect_or_notice_is_dropped),
        cmocka_unit_test(a_sentence_that_is_too_long_shows_that_it_was_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
