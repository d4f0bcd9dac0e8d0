/* What each format writes, and what it says that it leaves out. */
#include "tests/records/reading.h"

/* `losses` is all the sentences, with a space between. */
static void assert_writes(const char *source, const RecordFormat *format, const char *expected,
                          const char *losses)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) sentences = sentences_new();
    assert_true(format->write(parse(source), text, sentences));
    g_ptr_array_add(sentences, NULL);
    g_autofree char *said = g_strjoinv(" ", (char **)sentences->pdata);
    assert_string_equal(text->str, expected);
    assert_string_equal(said, losses);
}

TEST(sgf_keeps_what_is_not_understood)
{
    assert_writes(
        "(;GM[1]CA[gbk]5A[]AP[a\\:b:1]PB[[x]y]B[hh]LB[aa:x]LB[bb:y](;W[]XX[1][2])(;AE[hh];W[h8]))"
        "(;GM[3]SZ[8])",
        &FORMAT_SGF,
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]5A[]AP[a\\:b:1]PB[[x\\]y]\n;B[hh]LB[aa:x][bb:y]\n"
        "(;W[]XX[1][2])\n(;AE[hh];W[h8]))\n(;FF[4]CA[UTF-8]GM[3]SZ[8]\n)\n",
        "");
    assert_writes(PSQ "8,8,40\n0,0,7\n", &FORMAT_SGF,
                  "(;FF[4]GM[4]CA[UTF-8]SZ[15]\n;B[hh]FM[40];W[zz]FX[0,0,7]FM[7])\n", "");
}

TEST(psq_names_people_and_keeps_times_and_the_rule)
{
    assert_writes("(;PB[A\\]\nB];B[hh];W[ig])", &FORMAT_PSQ,
                  "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\nhomo-A] B\r\nhomo-\r\n-1\r\n", "");
    assert_writes("(;RU[Renju];B[hh]FM[250])", &FORMAT_PSQ,
                  "Piskvorky 15x15, 0:0, 0\r\n8,8,250\r\nhomo-\r\nhomo-\r\n-1\r\n-1,renju\r\n", "");
}

TEST(a_smaller_format_says_what_it_leaves_out)
{
    assert_writes("h8 i9", &FORMAT_MOVE_STRING, "h8i9\n", "");
    assert_writes("(;PB[A]DT[2020-01-01]RU[caro]RE[B+R]FT[version=1 opening=pro clock=5+3]GC[x]"
                  ";B[hh]FM[9]C[y]TR[aa](;W[ig];B[aa];W[])(;W[bb]))(;)",
                  &FORMAT_MOVE_STRING, "h8i9a15 pass\n",
                  "The players' names were left out. The date was left out. The rule was left out. "
                  "The opening's swaps, declarations and offers were left out. The clock was left "
                  "out. The moves' times were left out. The result was left out. 1 other game was "
                  "left out. 1 variation was left out. 2 comments were left out. Marks and other "
                  "SGF properties were left out: TR.");
    assert_writes("(;B[hh];W[];B[aa];W[aa];B[bb])", &FORMAT_PSQ,
                  "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\nhomo-\r\nhomo-\r\n-1\r\n",
                  "The format has no pass, so the last 2 moves were left out. 2 moves that are not "
                  "part of the game shown were left out.");
}

TEST(a_set_up_is_written_as_moves_only_if_turns_could_give_it)
{
    assert_writes("(;AB[aa:ba]AW[hh];W[ig])", &FORMAT_MOVE_STRING, "a15h8b15i9\n",
                  "3 set-up stones were written as moves, in a made-up order.");
    static const char *const TEXTS[] = {"(;AB[aa:ba])", "(;AB[aa]PL[B])", "(;W[hh])"};
    for (size_t i = 0; i < G_N_ELEMENTS(TEXTS); i++) {
        Problem problem;
        const Replay *replay = parse(TEXTS[i]);
        assert_false(record_write(replay, "never.psq", false, NULL, &problem));
        assert_contains(problem.text, "never.psq: this format holds only moves in turn");
        Game game = replay->game;
        g_autofree char *copied = record_copy_text(&game);
        replay = parse(copied);
        assert_memory_equal(replay->game.board.cells, game.board.cells, sizeof game.board.cells);
        assert_int_equal(game_to_move(&replay->game), game_to_move(&game));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sgf_keeps_what_is_not_understood),
        cmocka_unit_test(psq_names_people_and_keeps_times_and_the_rule),
        cmocka_unit_test(a_smaller_format_says_what_it_leaves_out),
        cmocka_unit_test(a_set_up_is_written_as_moves_only_if_turns_could_give_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
