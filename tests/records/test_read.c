/* The formats' syntax, as real files have it. */
#include "tests/records/reading.h"

TEST(sgf_gives_moves_from_the_top_left_and_the_game_information)
{
    const Replay *replay =
        assert_reads("(;GM[4]SZ[9]PB[Ann]PW[ Bo\\]b\\\\ ]DT[2007-2-5]RE[W+R]RU[Renju]"
                     "C[one\\\r\nline\r\ntwo];B[ab]C[good];W[ia])",
                     "size 9: a8i9", NULL);
    assert_string_equal(replay->info.black, "Ann");
    assert_string_equal(replay->info.white, "Bo]b\\");
    assert_string_equal(replay->info.date, "2007-02-05");
    assert_string_equal(replay->info.rule_text, "Renju");
    assert_string_equal(replay->info.comment, "oneline\ntwo");
    assert_string_equal(tree_value(replay->tree, replay->nodes[1], "C"), "good");
    assert_int_equal(tree_counts(replay->tree).comments, 2);
}

TEST(a_bare_bracket_in_text_is_text)
{
    const Replay *replay = assert_reads("(;PB[[Club]Ann]PW[Bob[3d]];B[hh];W[ig])", "h8i9",
                                        "PB on line 1 has a ] with no \\ before it");
    assert_string_equal(replay->info.black, "[Club]Ann");
    assert_string_equal(replay->info.white, "Bob[3d]");
    static const char *const COMMENTS[] = {"a]b", "see [1]; then", "[x] (good)", "(see [1]) more"};
    for (size_t i = 0; i < G_N_ELEMENTS(COMMENTS); i++) {
        g_autofree char *text = g_strdup_printf("(;B[hh]C[%s];W[ig])", COMMENTS[i]);
        replay = assert_reads(text, "h8i9", "which was read as text");
        g_autofree char *comment = property_text(tree_value(replay->tree, replay->nodes[1], "C"));
        assert_string_equal(comment, COMMENTS[i]);
    }
    assert_reads("(;B[hh]C[a [ b];W[ig]C[c []) ", "h8i9", NULL);
    assert_refused("(;B[hh]C[a]b c;W[ig])", "column 12: expected a property");
}

TEST(untidy_sgf_reads_like_clean)
{
    static const char *const TEXTS[] = {
        "(;GM[1]SZ[15];B[hh];W[ig])",
        "(;GM[5]SZ[15:15];;B[hh];;W[ig];)\r\n\x1a",
        "(;5A[]SW[False]B[hh]W[ig])",
        "\xef\xbb\xbf(\r\n ;GM [4]\r\n ;B [ hh ] LB[aa:x][bb:y]\r\n ;W[ig]\r\n)\r\n",
        "(;gm[4]sz[15];b[HH];w[IG])",
        "(;GaMe[4]SiZe[15];Black[hh];White[ig])",
        "Here is my game (from Friday):\n(;B[hh]C[) ( ;W[aa\\]];W[ig])",
        "(GM[4]RE[?]RU[Freestyle];B[hh](;W[ig]))",
    };
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++)
        assert_reads(TEXTS[i], "h8i9", NULL);
}

TEST(the_first_main_line_is_used_and_the_user_is_told)
{
    assert_reads("(;B[hh](;W[ig](;B[aa])(;B[bb]))(;W[cc]))", "h8i9a15", "has 2 variations");
    assert_reads("(;B[hh])\n(;SZ[99];B[aa])(;B[bb])", "h8", "holds 3 games");
    assert_reads("(;B[hh])\n;W[ig])", "h8", "from line 2 on");
    assert_reads("(;B[hh])\n(;B[a", "h8", "from line 2 on");
    assert_reads(PSQ "8,8\r\n-1\r\n" PSQ "1,1\r\n", "h8", "holds 2 games");
}

TEST(a_game_opens_up_to_its_first_illegal_move)
{
    assert_reads("(;B[hh]\n;W[hh];B[aa])", "h8", "Move 2 (H8, line 2) is illegal: the point");
    assert_reads("(;B[hh];B[aa])", "h8",
                 "Move 2 (A15, line 1) is illegal: it is played out of turn");
    assert_reads("(;B[hh];W[];B[aa])", "h8passa15", NULL);
    assert_reads("(;B[hh];W[tt])", "h8pass", NULL);
    assert_reads("(;SZ[20];B[tt])", "size 20: t1", NULL);
    assert_reads("(;SZ[15];B[hh];W[pp])", "h8", "Move 2 (W[pp], line 1) is illegal: it is off");
    assert_reads("(" FIVE_SGF ";W[ae])", FIVE, "Move 10 (A11, line 1) comes after the win");
    assert_reads(PSQ "8,8,1\r\n0,0,1\r\n9,9,1\r\n", "h8", "Move 2 (0,0,1, line 3) is illegal");
    assert_reads(PSQ "8,8\r\n-1,0\r\n", "h8", "Move 2 (-1,0, line 3) is illegal");
    assert_reads(PSQ "8,8\r\n4294967297,1\r\n", "h8", "off the board");
    assert_reads("h8 i9 h8", "h8i9", "Move 3 (H8, line 1) is illegal");
    assert_string_equal(warning_of(parse("h8 t20"), 1),
                        "The record names no board size, so 15x15 was assumed.");
}

TEST(results_are_understood_as_people_write_them)
{
    static const struct {
        const char *text;
        Result result;
    } CASES[] = {{"B+", RESULT_BLACK},       {"w+Time", RESULT_WHITE},      {"0", RESULT_DRAW},
                 {"Draw", RESULT_DRAW},      {"0-1", RESULT_WHITE},         {"黑胜", RESULT_BLACK},
                 {"白中盘胜", RESULT_WHITE}, {"黑超时,白胜", RESULT_WHITE}, {"黑负", RESULT_WHITE},
                 {"和棋", RESULT_DRAW},      {"Black lost", RESULT_PLAYING}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        g_autofree char *text = g_strdup_printf("(;RE[%s];B[hh])", CASES[i].text);
        bool understood = CASES[i].result != RESULT_PLAYING;
        const Replay *replay = assert_reads(text, "h8", understood ? NULL : CASES[i].text);
        assert_int_equal(replay->result, CASES[i].result);
    }
    assert_reads("(;RE[B+R]" FIVE_SGF ")", FIVE, NULL);
    assert_reads("(;RE[W+R]" FIVE_SGF ")", FIVE, "but the board shows a win for Black");
    assert_string_equal(parse("(;DT[01/02/2024])")->info.date, "01/02/2024");
}

TEST(other_encodings_become_utf8)
{
    assert_string_equal(
        assert_reads("(;CA[gb2312]PB[\xcc\xec\xd4\xaa];B[hh])", "h8", NULL)->info.black, "天元");
    assert_string_equal(
        assert_reads("(;CA[UTF-8]PB[\xcc\xec\xd4\xaa];B[hh])", "h8", "read as GBK")->info.black,
        "天元");
    assert_string_equal(parse("(;CA[gb2312]PB[天元];B[hh])")->info.black, "天元");
    assert_string_equal(parse("(;PB[Jos\xe9]PW[M\xfcller];B[hh])")->info.black, "José");
    /* The second byte of this character is a backslash. */
    assert_reads("(;CA[Shift_JIS]PB[\x95\x5c];B[hh])", "h8", NULL);
    assert_reads("(;LB[hh:\xcc\xec];B[hh])", "h8", NULL);
    static const char UTF16[] = "\xff\xfeh\0"
                                "8\0i\0"
                                "9\0";
    assert_moves(parse_bytes(UTF16, sizeof UTF16 - 1, (ReplayOptions){0}), "h8i9");
    assert_moves(parse_bytes("h8 i9\0\0", 7, (ReplayOptions){0}), "h8i9");
}

TEST(psq_gives_names_by_colour_times_and_the_tournaments_rule)
{
    const Replay *replay =
        assert_reads("Piskvorky 20x20, 11:11, 0\r\n1,1,250\r\n20,19\r\n5line.zip\r\nhomo-8,8\r\n"
                     "-1\r\n2,Freestyle1\r\n",
                     "size 20: a20t2", NULL);
    assert_string_equal(replay->info.black, "5line.zip");
    assert_string_equal(replay->info.white, "8,8");
    assert_int_equal(replay->game.events[0].spent_ms, 250);
    assert_true(replay->info.rule_named);
    assert_string_equal(parse("Piskvorky 15x15, 7:7, 1\n8,8,0\nA\nB\n0\n")->info.black, "B");
    replay = parse(PSQ "8,8\r\nA\r\nB\r\n-1\r\n0,Standard2\r\n");
    assert_int_equal(replay->result, RESULT_DRAW);
    assert_int_equal(replay->game.terms.rule, RULE_STANDARD);
    assert_false(parse(PSQ "8,8\r\nA\r\nB\r\n-1\r\n0,Fastgame\r\n")->info.rule_named);
    assert_reads("\xef\xbb\xbf\nPISKVORKY 15X15\r\r 8 , 8 , 3 \r\r9,7", "h8i9", NULL);
}

TEST(move_strings_are_read_as_people_type_them)
{
    static const char *const TEXTS[] = {"h8i9h10",
                                        "H8, I9, H10\r\n",
                                        "h8\ni9\n\nh10",
                                        "1. h8 2. i9 3.h10",
                                        "# mine\n\"h8;i9-h10\"",
                                        "15x15 h8\xc2\xa0i9 h10",
                                        "[\"H8\", \"I9\", \"H10\"]",
                                        "h8，i9、h10",
                                        "h8_i9_h10",
                                        "https://www.gomocalc.com/#/h8i9h10",
                                        "gomocalc.com/#/h8i9h10\n"};
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++)
        assert_reads(TEXTS[i], "h8i9h10", NULL);
    assert_reads("h8PASS i9", "h8passi9", NULL);
    assert_moves(parse_with("a9", (ReplayOptions){.size = 9}), "size 9: a9");
    assert_moves(parse_with("size 20: a9", (ReplayOptions){.size = 9}), "size 20: a9");
}

TEST(handicap_stones_are_a_set_up_however_they_are_written)
{
    static const char *const TEXTS[] = {"(;HA[2]AB[dd][ll];W[hh];B[ig])",
                                        "(;HA[2];AB[dd];AB[ll];W[hh];B[ig])",
                                        "(;HA[2];B[dd];B[ll];W[hh];B[ig])"};
    for (size_t i = 0; i < G_N_ELEMENTS(TEXTS); i++) {
        const Game *game = &assert_reads(TEXTS[i], "h8i9", NULL)->game;
        assert_int_equal(board_stone_count(&game->start), 2);
        assert_int_equal(game->first_color, STONE_WHITE);
    }
    assert_reads("(;HA[2];B[hh];W[ig];B[hg])", "h8i9h9", NULL);
}

TEST(several_move_strings_do_not_merge_unannounced)
{
    static const char *const TEXTS[] = {"h8i9h10\n\nh8a1b2\n", "1. h8 i9\r\n2. h10\r\n1. a1 b2",
                                        "h8i9h10 # one\n# two\nSize 9: a1",
                                        "h8 i9 h10\r\r20x20 a1"};
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++)
        assert_reads(TEXTS[i], "h8i9h10", "The record holds 2 games. The first is shown.");
    assert_reads("h8i9h10\na1b2c3", "h8i9h10a1b2c3", "Several lines were read as one game");
    assert_reads("# 1.\nh8 i9 h10\n\na1,b2,c3", "h8i9h10a1b2c3", "Several lines were read as one");
    assert_reads("size 15: 1. h8 i9 2. h10 a1\n3. b2 c3 4. d4", "h8i9h10a1b2c3d4", NULL);
    assert_reads("1. h8\n1... i9\n2. h10", "h8i9h10", NULL);
    assert_reads("h8 i9\nh10 a1\n", "h8i9h10a1", NULL);
    assert_reads("h8\ni9\nh8\n", "h8i9", "Move 3 (H8, line 3) is illegal");
}

TEST(damage_does_not_pass_for_another_game)
{
    assert_refused(";GM[4];B[hh](;W[aa])(;W[bb]))",
                   "line 1, column 8: the move B[hh] comes before");
    assert_refused("(x;B[hh];W[ig]\n(;B[aa]))", "the game's start is damaged");
    assert_reads("(;B[hh]\nC[oops;W[ig])", "h8", "C on line 2 seems to lack its ], so W[ig] was");
    assert_reads("(;B[hh]C[try ;W[aa\\]];W[ig])", "h8i9", NULL);
    assert_reads("# Ann (B[lack]) v Bob\nh8 i9", "h8i9", NULL);
    assert_reads("# after B[aa]\n(;B[hh])", "h8", NULL);
    assert_refused("Piskvorky 15x15, 11:11, 0 8,8,0 9,7,0", "the header runs on");
    assert_refused(PSQ "8,8,0\r\n12", "line 3, column 1: the text is cut off");
    assert_refused(PSQ "8,8,0\r\n9 7 0\r\n", "line 3, column 1: expected a move");
    assert_refused(PSQ "8,8,0\r\nx9,7,0\r\n-1\r\n", "line 3, column 1: expected a move");
    assert_reads(PSQ "8,8,0\r\n-1", "h8", NULL);
    assert_reads(PSQ "8,8,0\r\n2\r\n", "h8", NULL);
}

TEST(what_cannot_be_read_gets_the_place_and_the_cause)
{
    assert_refused("", "is empty");
    assert_refused(" \r\n", "is empty");
    assert_refused("Dear Ann", "line 1, column 1: not a game record");
    assert_refused("h8 i9\n é h9", "line 2, column 2: move 3 (\"é h9\") is not a coordinate");
    assert_refused("(;B[hh]\r\n;W[ig]", "line 2, column 7: the game has no closing )");
    assert_refused("(;B[hh];W[i", "column 10: this [ is never closed");
    assert_refused("(;B[hh];C[\\", "never closed");
    assert_refused("(;B[hh];W ig])", "column 9: expected a property");
    assert_refused("(;B[h8])", "B[h8] is not a point");
    assert_refused("(;SZ[8])", "the board is 8x8");
    assert_refused("(;SZ[15:13])", "the board is 15x13");
    assert_refused("(;SZ[4294967311])", "from 9 to 22");
    assert_refused("(;SZ[big])", "SZ[big] is not a board size");
    assert_refused("(;SZ[15];B[hh]SZ[9])", "SZ[9] differs from the size given before");
    assert_refused("(;GM[3])", "GM[3] is not Gomoku");
    assert_refused("Piskvorky\n8,8\n", "gives no board size");
    assert_refused("Piskvorky 40x40, 0:0, 0\n", "the board is 40x40");
    assert_refused(PSQ "8,8\r\nnine\r\n7,7\r\n", "line 3, column 1: expected a move");
    assert_refused(PSQ "8,8\r\n9,x,0\r\n", "line 3, column 1: expected a move");
    assert_refused(PSQ "8,8\r\n9,", "line 3, column 1: expected a move");
    assert_refused(PSQ "8,8\r\n9;7;0\r\n", "line 3, column 1: expected a move");
    assert_refused_with("h8 \0 i9", 7, (ReplayOptions){0}, "zero byte");
    assert_reads("(;GM[1]SZ[19]KM[6.5];B[pd])", "size 19: p16", "game of Go");
}

TEST(pasted_text_is_refused_without_a_column)
{
    Problem problem;
    assert_null(record_parse("h8 x", 4, NULL, (ReplayOptions){0}, &problem));
    assert_string_equal(
        problem.text,
        "The pasted text cannot be opened: move 2 (\"x\") is not a coordinate such as H8");
}

static char *repeat(const char *start, const char *piece, int count, const char *end_piece,
                    int end_count)
{
    GString *text = g_string_new(start);
    for (int i = 0; i < count + end_count; i++)
        g_string_append(text, i < count ? piece : end_piece);
    return g_string_free(text, FALSE);
}

TEST(the_limits_are_exact)
{
    static const struct {
        const char *start, *piece;
        int limit;
        bool nests;
        const char *cause;
    } LIMITS[] = {{"", "(;", RECORD_NESTING_MAX, true, "nested more than 10000 deep"},
                  {"(;", ")(;", RECORD_GAMES_MAX - 1, false, "more than 100000 games"},
                  {"(;", ";", RECORD_NODES_MAX, false, "more than 5000000 moves"},
                  {"(;A", "[]", RECORD_VALUES_MAX, false, "more than 10000000 comments"}};
    for (size_t i = 0; i < G_N_ELEMENTS(LIMITS); i++) {
        for (int count = LIMITS[i].limit; count <= LIMITS[i].limit + 1; count++) {
            g_autofree char *text =
                repeat(LIMITS[i].start, LIMITS[i].piece, count, ")", LIMITS[i].nests ? count : 1);
            if (count == LIMITS[i].limit)
                assert_moves(parse(text), "");
            else
                assert_refused(text, LIMITS[i].cause);
        }
    }
    g_autofree char *huge = g_malloc0(RECORD_BYTES_MAX + 1);
    assert_refused_with(huge, RECORD_BYTES_MAX + 1, (ReplayOptions){0}, "the limit is 64 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sgf_gives_moves_from_the_top_left_and_the_game_information),
        cmocka_unit_test(a_bare_bracket_in_text_is_text),
        cmocka_unit_test(untidy_sgf_reads_like_clean),
        cmocka_unit_test(the_first_main_line_is_used_and_the_user_is_told),
        cmocka_unit_test(a_game_opens_up_to_its_first_illegal_move),
        cmocka_unit_test(results_are_understood_as_people_write_them),
        cmocka_unit_test(other_encodings_become_utf8),
        cmocka_unit_test(psq_gives_names_by_colour_times_and_the_tournaments_rule),
        cmocka_unit_test(move_strings_are_read_as_people_type_them),
        cmocka_unit_test(handicap_stones_are_a_set_up_however_they_are_written),
        cmocka_unit_test(several_move_strings_do_not_merge_unannounced),
        cmocka_unit_test(damage_does_not_pass_for_another_game),
        cmocka_unit_test(what_cannot_be_read_gets_the_place_and_the_cause),
        cmocka_unit_test(pasted_text_is_refused_without_a_column),
        cmocka_unit_test(the_limits_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
