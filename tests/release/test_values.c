/* The stored values that no command prints. */
#include "engine/records/library.h"
#include "engine/store/settings.h"
#include "tests/check.h"

TEST(the_settings_keep_their_values)
{
    static Settings settings;
    SettingsWarnings warnings = {0};
    settings_load(&settings, FROZEN "/fiveline.cfg", &warnings);
    assert_int_equal(warnings.count, 0);
    assert_int_equal(settings.board_size, 9);
    assert_false(settings.confirm_on_touch);
    assert_true(settings.confirm_on_mouse);
    assert_false(settings.new_match);
    assert_string_equal(settings.opponent, "sharp");
    assert_string_equal(settings.level, "sharp");
    assert_int_equal(settings.think_time_ms, 500);
    assert_string_equal(settings.theme, "harbour");
    assert_false(settings.sound);
    assert_int_equal(settings.volume, 35);
    assert_true(settings.reduced_motion);
    assert_int_equal(settings.window_width, 1100);
    assert_int_equal(settings.window_height, 760);
}

TEST(the_kept_games_are_listed_as_they_were)
{
    static const struct {
        int64_t time;
        RecordKind kind;
        Stone person;
    } kept[] = {{1798219374, KIND_WATCHED, STONE_NONE}, {1798219338, KIND_MATCH, STONE_BLACK},
                {1798219334, KIND_MATCH, STONE_NONE},   {1798219324, KIND_MATCH, STONE_NONE},
                {1798219264, KIND_ONLINE, STONE_NONE},  {1798219190, KIND_MATCH, STONE_NONE}};
    GameLibrary library;
    assert_true(library_list(FROZEN "/games", NULL, &library, NULL));
    assert_int_equal(library.game_count, sizeof kept / sizeof *kept);
    for (int i = 0; i < library.game_count; i++) {
        assert_null(library.games[i].unreadable);
        assert_int_equal(library.games[i].time, kept[i].time);
        assert_int_equal(library.games[i].kind, kept[i].kind);
        assert_int_equal(library.games[i].person, kept[i].person);
    }
    library_free(&library);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_settings_keep_their_values),
        cmocka_unit_test(the_kept_games_are_listed_as_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
