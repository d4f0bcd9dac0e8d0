/* Links, PlayOK's text, separators and closing results. */
#include "tests/records/reading.h"

#define TAGS                                                                                       \
    "[Event \"?\"]\r\n[Site \"PlayOK\"]\r\n[Date \"2024.03.05\"]\r\n[Black \"ann\"]\r\n"           \
    "[White \"b\"o]b\"]\r\n[Result \"1-0\"]\r\n[Time \"17:06:43\"]\r\n[GameType "                  \
    "\"61,15\"]\r\n\r\n"

static void assert_second_game(const char *text, const char *first, const char *second)
{
    assert_reads(text, first, "The record holds 2 games");
    assert_moves(parse_with(text, (ReplayOptions){.game = 2}), second);
}

TEST(links_and_separators_give_the_same_moves)
{
    static const char *const TEXTS[] = {"https://www.playok.com/p/?g=gm+h8i9h9h10#3",
                                        "PLAYOK.com/p/?g=gm%2Bh8i9h9h10\r\n",
                                        "http://gomocalc.com/#/h8i9h9h10",
                                        "h8+i9+h9+h10",
                                        "h8 -> i9 -> h9 -> h10",
                                        "h8→i9→h9→h10",
                                        "h8 – i9 – h9 – h10",
                                        "(h8) (i9) (h9) (h10)",
                                        "h8\ti9\th9\th10",
                                        "h8；i9；h9；h10。",
                                        "h8\u3000i9\u3000h9\u3000h10",
                                        "h8%20i9%2Ch9%20h10",
                                        "[\"h8\", \"i9\", \"h9\", \"h10\"]",
                                        "h8 i9; h9 h10",
                                        "h8i9h9 h10",
                                        "h8 i9 h9 h10 *"};
    for (size_t i = 0; i < G_N_ELEMENTS(TEXTS); i++)
        assert_reads(TEXTS[i], "h8i9h9h10", NULL);
    assert_refused("https://www.playok.com/p/?g=gm148862421#38", "does not list the moves");
}

TEST(a_closing_result_is_the_games)
{
    static const struct {
        const char *text;
        Result result;
        Ending ending;
    } CASES[] = {{"h8 i9 h9 1-0", RESULT_BLACK, ENDING_NONE},
                 {"1. h8 i9 2. h9 0-1\n", RESULT_WHITE, ENDING_NONE},
                 {"h8i9h9 (0:1)", RESULT_WHITE, ENDING_NONE},
                 {"h8,i9,h9,1/2-1/2", RESULT_DRAW, ENDING_NONE},
                 {"h8 i9 h9 ½-½", RESULT_DRAW, ENDING_NONE},
                 {"h8 i9 h9 B+R", RESULT_BLACK, ENDING_RESIGNATION},
                 {"h8 i9 h9. White wins.", RESULT_WHITE, ENDING_NONE},
                 {"h8i9h9黑胜", RESULT_BLACK, ENDING_NONE}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const Replay *replay = assert_reads(CASES[i].text, "h8i9h9", NULL);
        assert_int_equal(replay->result, CASES[i].result);
        assert_int_equal(replay->ending, CASES[i].ending);
    }
    assert_reads(FIVE " 0-1", FIVE, "but the board shows a win for Black");
    assert_refused("h8 i9 1-07", "move 3");
}

TEST(games_on_one_line_stay_apart)
{
    assert_second_game("h8i9h9 g7f6f7", "h8i9h9", "g7f6f7");
    assert_second_game("h8i9 h8g7", "h8i9", "h8g7");
    assert_second_game("h8 i9 h9; g7 f6 f7", "h8i9h9", "g7f6f7");
    assert_second_game("h8-i9-h9 g7-f6-f7", "h8i9h9", "g7f6f7");
    assert_second_game("h8 i9 1-0 g7 f6 0-1", "h8i9", "g7f6");
    assert_second_game("1. h8 i9 2. h9 1. g7", "h8i9h9", "g7");
    assert_second_game("h8 i9 size 9: e5", "h8i9", "size 9: e5");
    assert_second_game("playok.com/p/?g=gm+h8i9#1 gomocalc.com/#/g7", "h8i9", "g7");
    assert_reads("h8i9h9 pass g7f6f7", "h8i9h9passg7f6f7", NULL);
}

TEST(playok_names_the_players_and_the_winner_by_seat)
{
    const Replay *replay =
        assert_reads(TAGS "1. h8 i9 2. h9 white 3. -- h10 4. g7 1-0\r\n", "h8i9h9h10g7", NULL);
    assert_string_equal(replay->info.black, "ann");
    assert_string_equal(replay->info.white, "b\"o]b");
    assert_string_equal(replay->info.date, "2024-03-05");
    assert_string_equal(replay->info.comment, "Time: 17:06:43");
    assert_string_equal(replay->info.result_text, "B+");

    replay = assert_reads(TAGS "1. h8 i9 2. h9 black 3. h10 g7 1-0", "h8i9h9h10g7", NULL);
    assert_string_equal(replay->info.white, "ann");
    assert_int_equal(replay->result, RESULT_WHITE);

    assert_second_game(TAGS "1. h8 i9\n\n[GameType \"61,19\"] 1. j10", "h8i9", "size 19: j10");
}

TEST(other_pgn_is_refused)
{
    assert_refused("[Event \"Gomocup\"]\n[Result \"1-0\"]\n\n1. d4 d5 1-0", "lacks PlayOK's");
    assert_refused("[GameType \"20,8\"]\n1. d4 d5", "lacks PlayOK's");
    assert_refused("[GameType \"61,15]\n1. d4 d5", "line 1, column 1: this tag is not closed");
    assert_refused("white h8 i9", "not a game record");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(links_and_separators_give_the_same_moves),
        cmocka_unit_test(a_closing_result_is_the_games),
        cmocka_unit_test(games_on_one_line_stay_apart),
        cmocka_unit_test(playok_names_the_players_and_the_winner_by_seat),
        cmocka_unit_test(other_pgn_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
