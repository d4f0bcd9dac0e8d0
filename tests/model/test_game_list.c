#include "tests/model/fixture.h"

static LibraryGame game_of(RecordKind kind, const char *black, const char *white, Stone person,
                           Result result)
{
    return (LibraryGame){.path = "/games/file.sgf",
                         .name = "file.sgf",
                         .date = "2026-03-01",
                         .black = black,
                         .white = white,
                         .opponent = "",
                         .result = result,
                         .terms = terms_plain(15),
                         .length = 9,
                         .kind = kind,
                         .person = person};
}

static App *list_samples(void)
{
    LibraryGame games[] = {game_of(KIND_MATCH, "You", "Sharp", STONE_BLACK, RESULT_BLACK),
                           game_of(KIND_MATCH, "rookie, gone", "You", STONE_WHITE, RESULT_BLACK),
                           game_of(KIND_MATCH, "Ngọc", "sharp", STONE_NONE, RESULT_WHITE),
                           game_of(KIND_ONLINE, "Björn", "You", STONE_WHITE, RESULT_DRAW),
                           game_of(KIND_OTHER, "", "", STONE_NONE, RESULT_BLACK)};
    games[2].terms.rule = RULE_RENJU;
    games[2].ending = ENDING_TIME;
    games[2].length = 1;
    GameLibrary library = {.games = g_memdup2(games, sizeof games), G_N_ELEMENTS(games)};
    App *app = fixture_started("human");
    app_update(app, MESSAGE(MESSAGE_GAMES_LISTED, .library = &library));
    return app;
}

static void assert_rows(App *app, Action action, const char *expected)
{
    app_apply(app, action);
    char rows[8] = "";
    for (int i = 0; i < app->games.row_count; i++)
        rows[i] = (char)('0' + app->games.rows[i]);
    assert_string_equal(rows, expected);
}

TEST(filters_and_words_narrow_the_list_together)
{
    const char *const rows[GAMES_FILTER_COUNT] = {"01234", "0", "1", "01", "2", "3", "4"};
    App *app = list_samples();
    for (int filter = GAMES_FILTER_COUNT - 1; filter >= GAMES_ALL; filter--)
        assert_rows(app, ACT(ACTION_FILTER_GAMES, filter), rows[filter]);
    assert_rows(app, ACT(ACTION_SEARCH_GAMES, .text = "SHARP"), "02");
    assert_rows(app, ACT(ACTION_SEARCH_GAMES, .text = " ngoc  2026-03 renju"), "2");
    assert_rows(app, ACT(ACTION_SEARCH_GAMES, .text = "file"), "4");
    assert_rows(app, ACT(ACTION_SEARCH_GAMES, .text = "BJÖ"), "3");
    assert_rows(app, ACT(ACTION_FILTER_GAMES, GAMES_WON), "");
    assert_string_equal(game_list_placeholder(&app->games), "None of your games fits this filter.");
}

TEST(results_and_opponents_are_named_one_way)
{
    const char *const expected[][2] = {{"You vs Sharp", "You won"},
                                       {"Rookie, gone vs You", "Rookie, gone won"},
                                       {"Ngọc vs sharp", "sharp won"},
                                       {"Björn vs You", "Draw"},
                                       {"file.sgf", "Black won"}};
    const App *app = list_samples();
    GameWords words;
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        game_words(&app->games.library.games[i], &app->catalog, &words);
        assert_string_equal(words.title.text, expected[i][0]);
        assert_string_equal(words.result.text, expected[i][1]);
    }
    LibraryGame timed = app->games.library.games[2];
    g_autoptr(GDateTime) evening = g_date_time_new_local(2026, 3, 1, 18, 5, 0);
    timed.time = g_date_time_to_unix(evening);
    timed.has_time_of_day = true;
    game_words(&timed, &app->catalog, &words);
    assert_string_equal(words.details.text, "2026-03-01 18:05 · 1 move · Renju · 15×15 · On time");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(filters_and_words_narrow_the_list_together),
        cmocka_unit_test(results_and_opponents_are_named_one_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
