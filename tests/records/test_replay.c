/* Paths through a tree, played under the record's terms. */
#include "tests/records/reading.h"

#define OVERLINE ";B[ah];W[aa];B[bh];W[ba];B[ch];W[ca];B[eh];W[da];B[fh];W[oo];B[dh]"

static Stone start_at(const Replay *replay, const char *name)
{
    Point point;
    assert_true(point_parse(name, replay->game.terms.size, &point));
    return board_at(&replay->game.start, point);
}

static void assert_outcome(const Replay *replay, Result result, Ending ending)
{
    assert_int_equal(replay->result, result);
    assert_int_equal(replay->ending, ending);
}

TEST(every_variation_can_be_reached)
{
    const char *text = "(;B[hh](;W[aa])(;W[ig];;B[hg](;W[hf])(;W[h8])))";
    const Replay *replay = assert_reads(text, "h8a15", "has 2 variations");
    assert_int_equal(tree_counts(replay->tree).moves, 5);
    NodeId first = replay->nodes[1];
    replay = parse_with(text, (ReplayOptions){.variation = 2});
    assert_moves(replay, "h8i9h9h10");
    assert_int_equal(replay->warnings->len, 0);
    assert_int_equal(replay->nodes[1], first);
    assert_int_equal(tree_parent(replay->tree, replay->nodes[4]), replay->nodes[3]);
    replay = parse_with(text, (ReplayOptions){.variation = 3});
    assert_moves(replay, "h8i9h9");
    assert_contains(warning_of(replay, 0), "W[h8] on line 1 cannot be played");
    assert_refused_with(text, strlen(text), (ReplayOptions){.variation = 4},
                        "the last is number 3");
}

TEST(every_game_of_a_file_can_be_picked)
{
    static const char *const TEXTS[] = {"(;B[hh])(;SZ[99])\n(;SZ[9];B[aa])",
                                        "h8\nsize 99: a1\nsize 9: a9",
                                        PSQ "8,8\nPiskvorky 99x99\nPiskvorky 9x9\n1,1\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(TEXTS); i++) {
        const char *text = TEXTS[i];
        assert_reads(text, "h8", "holds 3 games");
        const Replay *replay = parse_with(text, (ReplayOptions){.game = 3});
        assert_moves(replay, "size 9: a9");
        assert_int_equal(replay->warnings->len, 0);
        assert_refused_with(text, strlen(text), (ReplayOptions){.game = 2}, "the board is 99x99");
        assert_refused_with(text, strlen(text), (ReplayOptions){.game = 4}, "holds 3 games");
    }
}

TEST(any_position_can_be_set_up_with_either_side_to_move)
{
    static const struct {
        const char *text, *moves;
        int stones;
        Stone first;
    } CASES[] = {{"(;AB[hh][ih][jh][hi]AW[gg]PL[W])", "", 5, STONE_WHITE},
                 {"(;PL[W]AB[gh][hh]AW[fh][ff])", "", 4, STONE_WHITE},
                 {"(;AB[hh]PL[B])", "", 1, STONE_BLACK},
                 {"(;AB[gg:hh])", "", 4, STONE_WHITE},
                 {"(;AB[hh][aa];AE[aa]B[ig])", "i9", 1, STONE_BLACK},
                 {"(;AB[hh]PL[B];W[ig])", "i9", 1, STONE_WHITE}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const Replay *replay = assert_reads(CASES[i].text, CASES[i].moves, NULL);
        assert_int_equal(board_stone_count(&replay->game.start), CASES[i].stones);
        assert_int_equal(start_at(replay, "h8"), STONE_BLACK);
        assert_int_equal(replay->game.first_color, CASES[i].first);
    }
    const Replay *replay = assert_reads("(;W[hh];B[ig];W[hg])", "h8i9h9", NULL);
    assert_int_equal(game_color_of_move(&replay->game, 0), STONE_WHITE);
    assert_reads("(;AB[zz];W[hh])", "", "AB[zz] on line 1 cannot be played");
}

TEST(a_set_up_among_the_moves_starts_the_game_again)
{
    const Replay *replay = assert_reads("(;B[hh]\n;AW[aa];W[ig])", "i9",
                                        "Line 2 sets up another position after move 1");
    assert_int_equal(start_at(replay, "h8"), STONE_BLACK);
    assert_int_equal(start_at(replay, "a15"), STONE_WHITE);
    assert_reads("(;B[hh];AB[hh]PL[W];W[ig])", "h8i9", NULL);
}

TEST(a_record_is_replayed_under_the_rule_that_it_names)
{
    const Replay *replay = parse("(;RU[standard]RE[W+1]" OVERLINE ";W[ea])");
    assert_int_equal(replay->warnings->len, 0);
    assert_int_equal(replay->game.count, 12);
    assert_outcome(replay, RESULT_WHITE, ENDING_FIVE);
    assert_outcome(parse("(;RU[Soosyrv-8]" OVERLINE ")"), RESULT_WHITE, ENDING_FOUL);
    replay = parse_with("(;RU[renju]" OVERLINE ")", (ReplayOptions){.has_rule = true});
    assert_outcome(replay, RESULT_BLACK, ENDING_FIVE);

    replay = parse("(" OVERLINE ")");
    assert_false(replay->info.rule_named);
    assert_outcome(replay, RESULT_BLACK, ENDING_FIVE);
    g_autoptr(Replay) picked = replay_under_rule(replay, RULE_RENJU);
    assert_outcome(picked, RESULT_WHITE, ENDING_FOUL);
}

TEST(unknown_terms_are_answered_with_the_known_ones)
{
    assert_false(
        assert_reads("(;RU[Pente];B[hh])", "h8", "freestyle, standard, renju, caro, caro-exact")
            ->info.rule_named);
    assert_reads("(;FT[version=1 opening=swap9];B[hh];FE[swap];W[ig])", "h8i9", "swap, swap2, rif");
    assert_reads("(;B[hh];FE[dance];W[ig])", "h8", "FE[dance] on line 1 cannot be played");
    assert_reads("(;FT[version=1 opening=pro];B[aa])", "", "the opening does not allow it");
}

TEST(under_another_rule_a_renju_opening_leaves_its_moves_and_its_loser)
{
    const char *text = "(;RU[renju]FT[version=1 opening=rif];B[hh];W[hg];B[if];FE[swap];W[aa]"
                       ";FE[offer:A1];FE[offer:B1];B[bo];FE[resign:1])";
    const Replay *replay = assert_reads(text, "h8h9i10a15b1", NULL);
    assert_int_equal(replay->game.offer_count, 2);
    assert_outcome(replay, RESULT_BLACK, ENDING_RESIGNATION);
    replay = parse_with(text, (ReplayOptions){.has_rule = true});
    assert_moves(replay, "h8h9i10a15b1");
    assert_outcome(replay, RESULT_BLACK, ENDING_RESIGNATION);
}

TEST(a_win_off_the_board_is_a_result_and_no_warning)
{
    static const struct {
        const char *text;
        Ending ending;
    } CASES[] = {{"(;RE[W+R];B[hh])", ENDING_RESIGNATION},
                 {"(;RE[w+Time];B[hh])", ENDING_TIME},
                 {"(;RE[W+F];B[hh])", ENDING_FORFEIT},
                 {"(;RE[白胜];B[hh])", ENDING_NONE},
                 {"(;RE[W+Foul];B[hh])", ENDING_NONE}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const Replay *replay = assert_reads(CASES[i].text, "h8", NULL);
        assert_outcome(replay, RESULT_WHITE, CASES[i].ending);
        assert_int_equal(replay->game.ending, CASES[i].ending);
    }
    assert_outcome(assert_reads(PSQ "8,8\n-1\n2,Fastgame", "h8", NULL), RESULT_BLACK,
                   ENDING_FORFEIT);
    assert_outcome(parse(PSQ "8,8\n9,9\n-1\n2,Renju"), RESULT_WHITE, ENDING_NONE);
    assert_outcome(parse(PSQ "8,8\n8,8\n-1\n2,Fastgame"), RESULT_PLAYING, ENDING_NONE);
}

TEST(a_long_name_is_shown_cut_and_kept_whole)
{
    g_autofree char *name = g_strnfill(5000, 'x');
    g_autofree char *text = g_strdup_printf("(;PB[%s])", name);
    const Replay *replay = parse(text);
    assert_int_equal(g_utf8_strlen(replay->info.black, -1), INFO_CHARACTERS_MAX + 1);
    assert_true(g_str_has_suffix(replay->info.black, "x…"));
    assert_string_equal(tree_value(replay->tree, NODE_ROOT, "PB"), name);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_variation_can_be_reached),
        cmocka_unit_test(every_game_of_a_file_can_be_picked),
        cmocka_unit_test(any_position_can_be_set_up_with_either_side_to_move),
        cmocka_unit_test(a_set_up_among_the_moves_starts_the_game_again),
        cmocka_unit_test(a_record_is_replayed_under_the_rule_that_it_names),
        cmocka_unit_test(unknown_terms_are_answered_with_the_known_ones),
        cmocka_unit_test(under_another_rule_a_renju_opening_leaves_its_moves_and_its_loser),
        cmocka_unit_test(a_win_off_the_board_is_a_result_and_no_warning),
        cmocka_unit_test(a_long_name_is_shown_cut_and_kept_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
