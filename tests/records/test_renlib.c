/* RenLib's libraries and positions. Bytes are written here in hexadecimal, with text in quotes. */
#include "tests/records/reading.h"

#define HEADER "ff'RenLib'ff 0304 ffffffffffffffffffff "

static GString *bytes_of(const char *listing)
{
    GString *bytes = g_string_new(NULL);
    for (const char *at = listing; *at; at++) {
        if (*at == '\'') {
            size_t length = strcspn(++at, "'");
            g_string_append_len(bytes, at, (gssize)length);
            at += length;
        } else if (*at != ' ') {
            g_string_append_c(
                bytes, (char)(g_ascii_xdigit_value(at[0]) * 16 + g_ascii_xdigit_value(at[1])));
            at++;
        }
    }
    return bytes;
}

static Replay *read_listing(const char *listing, const char *name, Problem *problem)
{
    g_autoptr(GString) bytes = bytes_of(listing);
    return record_parse(bytes->str, bytes->len, name, (ReplayOptions){0}, problem);
}

/* What follows the rule, without line ends. */
static void assert_tree(const Replay *replay, const char *expected)
{
    assert_non_null(replay);
    g_autoptr(GString) sgf = g_string_new(NULL);
    FORMAT_SGF.write(replay, sgf, NULL);
    g_string_replace(sgf, "\n", "", 0);
    assert_string_equal(strstr(sgf->str, "RU[renju]") + strlen("RU[renju]"), expected);
}

static void assert_library(const char *listing, const char *sgf)
{
    g_autoptr(Replay) replay = read_listing(listing, "any name", NULL);
    assert_tree(replay, sgf);
}

static void assert_bad(const char *listing, const char *name, const char *cause)
{
    Problem problem;
    assert_null(read_listing(listing, name, &problem));
    assert_contains(problem.text, cause);
}

/* Through a library and back. `loss` is a part of the sentences, or "" if there must be none. */
static void assert_written(const char *sgf, const char *back, const char *loss)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    g_autoptr(GPtrArray) losses = sentences_new();
    assert_true(FORMAT_RENLIB.write(parse(sgf), bytes, losses));
    assert_tree(parse_bytes(bytes->str, bytes->len, (ReplayOptions){0}), back);
    g_ptr_array_add(losses, NULL);
    g_autofree char *said = g_strjoinv(" ", (char **)losses->pdata);
    assert_contains(said, loss);
    assert_true(*loss || !*said);
}

TEST(a_library_is_a_tree)
{
    assert_library(HEADER "0000 7800 6880 0040 6940", ";B[hh](;W[hg];B[])(;W[ig]))");
    assert_library(HEADER "78c0 0180 ef00 1a", "(;B[hh])(;B[aa];W[oo]))");
    assert_library(HEADER, ")");
}

TEST(comments_labels_and_flags_are_kept)
{
    assert_library(HEADER "0008 08'a]'00 781c 'Title'08'x'0d0a'y'0000 68c1 0001'A:'0000 "
                          "69c3 0001'b'00 6a60 'old'ae",
                   "C[a\\]];B[hh]HO[1]FS[1]N[Title]LB[hg:A\\:][ig:b]C[Titlexy](;W[hg])(;W[jg]N[old."
                   "]C[old.]))");
    g_autoptr(Replay) gbk = read_listing(HEADER "7808 08bbaad4c200 6848 08c1aacda800", "a", NULL);
    assert_tree(gbk, ";B[hh]C[华月];W[hg]C[联通])");
    assert_contains(warning_of(gbk, 0), "It was read as GBK");
}

TEST(damage_is_named_by_its_byte)
{
    assert_bad("ff'RenLib'ff03", "a.lib", "a.lib: the file is cut off within its header");
    assert_bad("ff'RenLib'ff 0400 ffffffffffffffffffff", "a.lib", "version 4.0");
    assert_bad(HEADER "7800 f100", "a.lib", "a.lib: byte 23: F1 is not a point");
    assert_bad(HEADER "7808 'no end'", "a.lib", "byte 29: the file is cut off");
    g_autoptr(Replay) taken = read_listing(HEADER "7800 7840", "a.lib", NULL);
    assert_contains(warning_of(taken, 0), "Move 2 (H8) is illegal");

    g_autoptr(GString) deep = bytes_of(HEADER);
    for (int i = 0; i <= RECORD_NESTING_MAX; i++)
        g_string_append_len(deep, "\x78", 2);
    assert_refused_with(deep->str, deep->len, (ReplayOptions){0}, "more than 10000 moves long");
}

TEST(a_written_library_has_renlibs_bytes)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    g_autoptr(GPtrArray) losses = sentences_new();
    FORMAT_RENLIB.write(parse("(;RU[renju];B[hh]C[a\nb]LB[hg:1][aa:xy](;W[hg])(;W[]))"), bytes,
                        losses);
    g_autoptr(GString) expected =
        bytes_of(HEADER "0000 7808 08'a'0d0a'b'00 68c1 0001'1'00 00c0 0143 0001'xy'0000");
    assert_int_equal(bytes->len, expected->len);
    assert_memory_equal(bytes->str, expected->str, bytes->len);
}

TEST(writing_says_what_it_changed)
{
    assert_written("(;RU[renju];B[hh]N[T]C[T]HO[1];C[more];W[aa])",
                   ";B[hh]HO[1]N[T]C[Tmore];W[aa])", "");
    assert_written("(;RU[renju];B[hh]C[花月])", ";B[hh]C[花月])", "written as GBK");
    assert_written("(;RU[renju];B[hh]C[Größe])", ";B[hh]C[Größe])", "written as Windows-1252");
    assert_written("(;RU[renju];B[hh]C[ván cờ 한])", ";B[hh]C[ván cờ 한])", "written as UTF-8");
    assert_written("(;RU[renju]AB[aa][ba]AW[cc]PL[B])", ";B[aa];W[cc];B[ba];W[])",
                   "3 set-up stones");
    assert_written("(;RU[renju];W[hh])", ";B[];W[hh])", "1 pass was added");
    assert_written("(;RU[renju];B[hh](;AE[hh];B[aa])(;W[bb]))", ";B[hh];W[bb])", "1 line was cut");
    assert_written("(;RU[renju];B[hh](;C[x])(;W[bb]))", ";B[hh]C[x];W[bb])", "1 variation has no");
    assert_written("(;RU[renju];B[hh]TR[hh])", ";B[hh])", "left out: TR.");
    assert_written("(;RU[renju]RE[B+R];B[hh])", ";B[hh])", "The result was left out");
    assert_written("(;RU[renju];B[hh]LB[zz:a])", ";B[hh])", "1 label");
    assert_written("(;PB[Ann];B[hh])", ";B[hh])", "names were left out. The format holds no rule");
    Problem problem;
    assert_false(record_losses(parse("size 9: e5"), "a.LIB", NULL, &problem));
    assert_contains(problem.text, "a.LIB: this format holds only 15x15 boards");
}

TEST(a_position_is_known_by_its_name_and_length)
{
    g_autoptr(Replay) replay = read_listing("04 70 00 f0 e0", "a.POS", NULL);
    assert_moves(replay, "h8a15passo1");
    g_autoptr(GString) written = g_string_new(NULL);
    FORMAT_POS.write(replay, written, NULL);
    assert_int_equal(written->len, 5);
    assert_memory_equal(written->str, "\x04\x70\x00\xf0\xe0", 5);
    g_autoptr(Replay) misnamed = read_listing("'h8 i9'", "a.pos", NULL);
    assert_moves(misnamed, "h8i9");
    assert_bad("02 70 e1", "a.pos", "byte 3: E1 is not a point");
    assert_bad("03 70 71", "a.pos", "this counts 3 moves, but the file's length is 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_library_is_a_tree),
        cmocka_unit_test(comments_labels_and_flags_are_kept),
        cmocka_unit_test(damage_is_named_by_its_byte),
        cmocka_unit_test(a_written_library_has_renlibs_bytes),
        cmocka_unit_test(writing_says_what_it_changed),
        cmocka_unit_test(a_position_is_known_by_its_name_and_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
